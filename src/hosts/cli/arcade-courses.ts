import { InputError, within } from '../../core/errors';
import { parseStages } from '../../games/nuguri/engine/stage';
import { type NuguriSetup, shippedNuguri } from '../../games/nuguri/setup';
import { parseStage } from '../../games/snake/engine/stage';
import { shippedSnake, type SnakeSetup } from '../../games/snake/setup';
import { DiskFiles } from '../../io/disk-files';
import type { Files } from '../../shell/files';
import type { Flags } from './options';

function parseFile<T>(path: string, { encoding }: Flags, parse: (text: string) => T): T {
  const text = new DiskFiles('', encoding).readText(path).text;
  return within(path, () => parse(text));
}

/** Refuses a `--stage` or `--level` past the end. */
function checked<Course extends SnakeSetup | NuguriSetup>(course: Course, { level, stage = level }: Flags): Course {
  const count = course.stages.length;
  if (stage === undefined || stage <= count) return course;
  throw new InputError(
    `there is no stage ${stage}; ${count === 1 ? 'there is only stage 1' : `the stages are 1 to ${count}`}`,
  );
}

/** A stage from each file, or else the stages that ship with the game. */
export function snakeCourseFor(files: Files, paths: readonly string[], flags: Flags): SnakeSetup {
  const { speed = 'normal', endless = false, seed } = flags;
  const stages =
    paths.length === 0
      ? shippedSnake(files).stages
      : paths.map((path, index) => parseFile(path, flags, (text) => parseStage(text, index + 1)));
  return checked({ stages, speed, endless, seed }, flags);
}

export function nuguriCourseFor(files: Files, path: string | undefined, flags: Flags): NuguriSetup {
  const stages = path === undefined ? shippedNuguri(files).stages : parseFile(path, flags, parseStages);
  return checked({ stages, seed: flags.seed }, flags);
}
