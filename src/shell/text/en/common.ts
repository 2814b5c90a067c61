import { plural } from '../../../core/text';
import type { Label } from '../../keys/keymap';

/** Keeps a table of labels typed as pairs of strings, so that other languages can follow its shape. */
export function labels<Name extends string>(table: Record<Name, Label>): Record<Name, Label> {
  return table;
}

export const common = {
  tagline: 'Push every box home.',
  hello: (name: string): string => `Hello ${name}`,
  nameTitle: 'Your name',
  nameAbout: 'Type 1 to 10 English letters. Scores, saved games and settings are kept under this name.',
  nameLabel: 'Your name',
  nameOffer: 'Press Enter to play under this name, or type another.',
  nameEmpty: 'Type a name first: 1 to 10 English letters.',
  nameTooLong: 'That is too long: a name has 10 letters at most.',
  nameNotLetters: 'A name may hold only the English letters a to z.',
  promptTitle: 'Typing',
  moreKeys: 'More keys',
  help: 'Help',
  menu: 'Menu',
  rankings: 'Rankings',
  top: 'Top 5',
  total: 'Total',
  page: (page: number, pages: number): string => `page ${page} of ${pages}`,
  noEntry: 'There is no result here to watch yet.',
  ranked: (rank: number): string => (rank === 1 ? 'First place!' : `Rank ${rank} of the top 5.`),
  unranked: 'Not in the top 5 this time.',
  tooSmall: (now: string, needed: string): string => `This terminal is ${now}. The game needs ${needed}.`,
  figures: { moves: 'Moves', pushes: 'Pushes', ticks: 'Time', score: 'Score' },
  movedAside: (file: string, movedTo: string, kept: number): string =>
    `${file} was damaged or not ours, and was moved to ${movedTo}; ${plural(kept, 'record')} could be kept.`,
  newer: (file: string): string =>
    `${file} is from a newer version of the game. It is left untouched, and nothing is saved to it.`,
  unreadable: (file: string, cause: string): string => `Could not read ${file}: ${cause}.`,
  unwritable: (file: string, cause: string): string => `Could not save ${file}: ${cause}.`,
  keys: labels({
    help: ['help', 'Show this help'],
    exit: ['exit', 'Save and exit'],
    menu: ['menu', 'Open the menu'],
    back: ['back', 'Go back'],
    choose: ['choose', 'Choose'],
    page: ['page', 'Page up, down'],
    ends: ['ends', 'Go to the start, the end'],
    accept: ['accept', 'Accept'],
    complete: ['complete', 'Complete the path'],
    play: ['play', 'Play'],
    open: ['open', 'Open'],
    change: ['change', 'Change the setting'],
    table: ['table', 'Previous, next table'],
    watch: ['watch', 'Watch the replay'],
  }),
};

export const menu = labels({
  resume: ['Resume', ''],
  campaign: ['Campaign', 'start here: a tutorial, then chapters'],
  course: ['Sokoban', 'five maps, classic rules'],
  library: ['Library', 'the campaign and your collections'],
  daily: ['Daily puzzle', 'one level for everyone'],
  endless: ['Endless', 'new levels, made as you play'],
  snake: ['Snake', 'items, gates and missions'],
  nuguri: ['Nuguri', 'the ladder platformer'],
  editor: ['Editor', 'change a copy of this level'],
  watch: ['Replay', 'watch the level just solved'],
  statistics: ['Statistics', 'your progress'],
  settings: ['Settings', 'keys, theme, language'],
  exit: ['Exit', ''],
});

export const settings = {
  title: 'Settings',
  names: {
    keys: 'Sokoban keys',
    rules: 'Sokoban rules',
    theme: 'Theme',
    tiles: 'Tile size',
    sound: 'Sound',
    warnings: 'Deadlock warnings',
    language: 'Language',
  },
  values: {
    vi: 'hjkl',
    wasd: 'WASD',
    auto: 'automatic',
    classic: 'classic',
    free: 'free',
    dark: 'dark',
    light: 'light',
    colorblind: 'colour-blind safe',
    small: 'small',
    medium: 'medium',
    large: 'large',
    on: 'on',
    off: 'off',
    en: 'English',
    ko: 'Korean',
    zh: 'Chinese',
  },
  rulesLater: 'The rules apply from the next collection that you open.',
};

export const watch = {
  title: 'Replay',
  by: (name: string, what: string): string => `${what}, by ${name}`,
  playing: 'Playing',
  paused: 'Paused',
  ended: 'The end',
  step: 'Step',
  part: 'Map',
  speed: 'Speed',
  noTakeOver: 'Only a level played by free rules can be taken over.',
  keys: labels({
    toggle: ['play/pause', 'Play or pause'],
    step: ['step', 'Step back, on'],
    speed: ['speed', 'Faster, slower'],
    leap: ['leap', 'Leap back, on'],
    takeOver: ['take over', 'Play on from here'],
  }),
};
