import { type Language, languageOf } from '../../shell/text/catalogue';
import { capabilitiesOf } from '../../ui/capabilities';

/** Output is UTF-8, so a locale in another encoding, such as EUC-KR or GBK, gets English. */
export function systemLanguage(): Language {
  if (!capabilitiesOf(process.env, process.platform, {}).unicode) return 'en';
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows has no locale variables. Intl is slow to start, so it is asked only there.
  const fallback = (): string => (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  return languageOf(LC_ALL || LC_MESSAGES || LANG || fallback());
}
