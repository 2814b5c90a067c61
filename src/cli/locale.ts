import { type Language, languageOf } from '../app/messages/catalogue';

export function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows has no locale variables. Intl is slow to start, so it is asked only there.
  const fallback = (): string => (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  return languageOf(LC_ALL || LC_MESSAGES || LANG || fallback());
}
