export const LANGUAGES = ['en', 'ko', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Whoever text is worded for: usually the controller, which knows the player's language. */
export interface HasLanguage {
  readonly language: Language;
}

/** The language of a locale name such as `ko_KR.UTF-8` or `zh-CN`; English for any other. */
export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => new RegExp(`^${language}(?![a-z])`, 'i').test(locale)) ?? 'en';
}

/** A short and a long wording of one thing: for a key, its word in the status bar and its phrase in the help. */
export type Label = readonly [short: string, long: string];

/** Keeps a table of labels typed as pairs of strings, so that other languages can follow its shape. */
export function labels<Name extends string>(table: Record<Name, Label>): Record<Name, Label> {
  return table;
}
