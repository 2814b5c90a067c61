import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseCollection } from '../../src/games/sokoban/engine/formats/collection-file';
import { freshFolder } from './measure';

export const campaignLevels = () =>
  readdirSync('assets/campaign').flatMap(
    (file) => parseCollection(readFileSync(`assets/campaign/${file}`, 'utf8')).levels,
  );

export function fileOf(name: string, text: string) {
  const file = path.join(freshFolder(), name);
  writeFileSync(file, text);
  return file;
}

/** A SOK file of the campaign's boards over and over, each with a title and an author. */
export function collectionOf(count: number) {
  const levels = campaignLevels();
  const level = (_: unknown, index: number) =>
    `${levels[index % levels.length].rows.join('\n')}\nTitle: Level ${index + 1}\nAuthor: Bench\n`;
  return fileOf('levels.sok', Array.from({ length: count }, level).join('\n'));
}

export const keysFor = (lurd: string) =>
  [...lurd.toLowerCase()].map((step) => ({ l: 'h', d: 'j', u: 'k', r: 'l' })[step] ?? step);
