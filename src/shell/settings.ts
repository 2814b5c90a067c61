import { isName } from './player-name';
import type { SavedFile, Store } from './ports';
import { replacing } from './saved-records';
import { LANGUAGES } from './text/catalogue';

/** Each setting's values; the first is the default. */
export const CHOICES = {
  keys: ['vi', 'wasd'],
  rules: ['auto', 'classic', 'free'],
  theme: ['dark', 'light', 'colorblind'],
  tiles: ['auto', 'small', 'medium', 'large'],
  sound: ['on', 'off'],
  warnings: ['on', 'off'],
  language: ['auto', ...LANGUAGES],
} as const;

export type Setting = keyof typeof CHOICES;
export type Settings = { readonly [Name in Setting]: (typeof CHOICES)[Name][number] };

export const SETTINGS = Object.keys(CHOICES) as Setting[];

/** Fills in the default for whatever is missing or unknown. */
export function settingsFrom(values: Readonly<Record<string, string | undefined>>): Settings {
  const valueOf = (name: Setting): string => CHOICES[name].find((value) => value === values[name]) ?? CHOICES[name][0];
  return Object.fromEntries(SETTINGS.map((name) => [name, valueOf(name)])) as Settings;
}

interface Profile {
  readonly player: string;
  readonly settings: Settings;
}

/** Settings are per player, since a class may share the folder. The last line is the last name used. */
const SETTINGS_FILE: SavedFile<Profile> = {
  name: 'settings',
  version: 1,
  parse: (fields) => (isName(fields.player) ? { player: fields.player, settings: settingsFrom(fields) } : undefined),
  format: ({ player, settings }) => ({ player, ...settings }),
};

export const lastPlayer = (store: Store): string | undefined => store.read(SETTINGS_FILE).at(-1)?.player;

/** A newcomer keeps the look that the title screen had, but nobody else's keys or rules. */
export function settingsOf(store: Store, name: string): Settings {
  const profiles = store.read(SETTINGS_FILE);
  const { theme, language } = profiles.at(-1)?.settings ?? {};
  return profiles.findLast(({ player }) => player === name)?.settings ?? settingsFrom({ theme, language });
}

/** Makes `name` the last name used, and stores any change to their settings. */
export function remember(store: Store, name: string, change?: Partial<Settings>): void {
  if (!change && lastPlayer(store) === name) return;
  const profile = { player: name, settings: { ...settingsOf(store, name), ...change } };
  store.update(SETTINGS_FILE, (profiles) => replacing(profiles, ({ player }) => player === name, profile));
}
