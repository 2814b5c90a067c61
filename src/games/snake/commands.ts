import { InputError } from '../../core/errors';
import { type CommandLine, DONE, type ExitStatus, type Flags } from '../../shell/command';
import type { App } from '../../shell/mode';
import { printStages, type StageReport, tryStage } from '../../shell/real-time/check-stages';
import { SCRIPT_SEED } from '../../shell/real-time/playthrough';
import { TickPerKeyMode } from '../../shell/real-time/script';
import { NoStageError } from './engine/digit-grid';
import { MISSION_TARGETS, type MissionCounts, parseStage } from './engine/stage';
import { KEYS, NO_KEY, report, rowsOf, textRows } from './engine/state';
import { SNAKE_KEYS } from './keys';
import { SnakeOpening } from './opening';
import { SnakeMode } from './play';
import { SnakePlaythrough } from './playthrough';
import { setupFrom, type SnakeFlags, type SnakeSetup } from './setup';

interface SnakeStageReport extends StageReport {
  readonly mission?: MissionCounts;
}

function describe({ board, mission }: SnakeStageReport): string {
  const targets = MISSION_TARGETS.map((target) => `${target} ${mission?.[target]}`);
  return `${board[0].length}x${board.length}, mission: ${targets.join(', ')}`;
}

/** The file is judged as stage 1. */
export function checkSnake(cli: CommandLine, file: string, flags: Flags): ExitStatus {
  const { text, guessedEncoding } = cli.ports.files.readText(file);
  const stage = tryStage(() => parseStage(text, 1));
  if (stage instanceof NoStageError) throw new InputError(`${file}: ${stage.message}`);
  const checked: SnakeStageReport =
    stage instanceof InputError
      ? { level: 1, board: [], playable: false, problems: [stage.message] }
      : { level: 1, board: rowsOf(stage, stage.drawn.digits), playable: true, problems: [], mission: stage.mission };
  return printStages(cli, { file, format: 'snake', guessedEncoding, stages: [checked], describe }, flags);
}

function scripted(app: App, setup: SnakeSetup, index: number): TickPerKeyMode {
  const playthrough = new SnakePlaythrough(app, { ...setup, seed: setup.seed ?? SCRIPT_SEED }, index);
  const frame = (): string[] => {
    const { state } = playthrough.attempt;
    const { stage, tick, length, growth, poison, gates, score } = report(state);
    const counts = `Length ${length}  Growth ${growth}  Poison ${poison}  Gates ${gates}`;
    return [...textRows(state), `Stage ${stage}  Tick ${tick}  ${counts}  Score ${score}`];
  };
  return new TickPerKeyMode(app, {
    playthrough,
    keymap: SNAKE_KEYS,
    inputs: KEYS,
    idle: NO_KEY,
    frame,
    report: () => report(playthrough.attempt.state),
  });
}

export async function playSnake(
  cli: CommandLine<TickPerKeyMode>,
  files: readonly string[],
  flags: SnakeFlags,
): Promise<ExitStatus> {
  const { app } = cli;
  const setup = setupFrom(app.ports.files, files, flags);
  const index = (flags.stage ?? 1) - 1;
  if (cli.isScripted) await cli.runScript(() => scripted(app, setup, index));
  // The opening screen is there to ask for the stage.
  else await cli.showScreen(() => (flags.stage ? new SnakeMode(app, setup, index) : new SnakeOpening(app, setup)));
  return DONE;
}
