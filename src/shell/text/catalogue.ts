import { en } from './en';
import { ko } from './ko';
import { zh } from './zh';

/** English sets the shape, so a message missing from another language is a type error. */
export type Messages = typeof en;

export const LANGUAGES = ['en', 'ko', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const CATALOGUES: Readonly<Record<Language, Messages>> = { en, ko, zh };

/** The language of a locale name such as `ko_KR.UTF-8` or `zh-CN`; English for any other. */
export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => new RegExp(`^${language}(?![a-z])`, 'i').test(locale)) ?? 'en';
}
