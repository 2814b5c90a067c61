import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecording, replay } from '../../../../src/core/recording';
import { parOf } from '../../../../src/games/sokoban/engine/collection';
import { parseCollection } from '../../../../src/games/sokoban/engine/formats/collection-file';
import { canonicalForm } from '../../../../src/games/sokoban/engine/level';
import { SOKOBAN } from '../../../../src/games/sokoban/engine/rules';
import { solve } from '../../../../src/games/sokoban/engine/solver/solve';
import { verify } from '../../../../src/games/sokoban/engine/verify';
import { levelOf } from '../../../support/levels';

const ASSETS = join(__dirname, '../../../../assets');
const read = (...path: string[]) => readFileSync(join(ASSETS, ...path), 'utf8');

const course = parseCollection(read('map.txt'));
const chapters = readdirSync(join(ASSETS, 'campaign'))
  .sort()
  .map((file) => parseCollection(read('campaign', file)));
const campaign = chapters.flatMap((chapter) => chapter.levels);

describe('the course', () => {
  const recordings = read('map-solutions.txt').trim().split('\n').map(parseRecording);

  test('has five maps and a solution for each', () => {
    expect([course.format, course.levels.length, recordings.length]).toEqual(['map', 5, 5]);
  });

  test.each([1, 2, 3, 4, 5])('map %i is won by its recording', (map) => {
    const state = replay(SOKOBAN.classic, levelOf(...course.levels[map - 1].rows), recordings[map - 1]!);
    expect(state && SOKOBAN.classic.outcome(state)).toBe('won');
  });

  test('the maps after the first are small enough for large sprites', () => {
    for (const { rows } of course.levels.slice(1)) {
      expect(levelOf(...rows).width).toBeLessThanOrEqual(14);
      expect(rows.length).toBeLessThanOrEqual(10);
    }
  });
});

describe('the campaign', () => {
  test('has at least 60 levels, and a title of its own for each level and chapter', () => {
    expect(campaign.length).toBeGreaterThanOrEqual(60);
    const titles = [...chapters, ...campaign].map(({ title }) => title);
    expect(titles).not.toContain('');
    expect(new Set(titles).size).toBe(titles.length);
  });

  test('repeats no board, even turned or mirrored', () => {
    const forms = [...campaign, ...course.levels].map(({ rows }) => canonicalForm(rows));
    expect(new Set(forms).size).toBe(forms.length);
  });

  test('opens with levels that each give a one-line tip', () => {
    for (const { notes } of chapters[0].levels) expect(notes[0]).toMatch(/^Comment: .{10,70}$/);
  });

  test.each(campaign)('$title is solved at par', (entry) => {
    const { solves, state } = verify(levelOf(...entry.rows), entry.solutions[0].moves);
    expect([solves, state.moves]).toEqual([true, parOf(entry)]);
  });

  // Proving the later chapters takes too long under jest, so the benchmark does that.
  test.each(chapters.slice(0, 4).flatMap(({ levels }) => levels))('the par of $title cannot be beaten', (entry) => {
    const answer = solve(levelOf(...entry.rows), { optimal: 'moves', shouldStop: () => false });
    expect(answer.status === 'solved' && answer.solution.length).toBe(parOf(entry));
  });
});
