import { en } from './en';

/** English sets the shape, so a message missing from another language is a type error. */
export type Messages = typeof en;

export const LANGUAGES = ['en', 'ko', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const CATALOGUES: Readonly<Record<Language, Messages>> = { en, ko: en, zh: en };
