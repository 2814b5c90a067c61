import { InputError, within } from '../../core/errors';
import { type CommandLine, DONE, type ExitStatus, type Flags } from '../../shell/command';
import type { App } from '../../shell/mode';
import type { Clock } from '../../shell/ports';
import { printStages, type StageReport, tryStage } from '../../shell/real-time/check-stages';
import { SCRIPT_SEED, type StageFlags } from '../../shell/real-time/playthrough';
import { TickPerKeyMode } from '../../shell/real-time/script';
import { INPUTS } from './engine/physics';
import { findRoute } from './engine/route';
import { readStageTexts, stageOf, type StageText } from './engine/stage';
import { report, textRows } from './engine/state';
import { NUGURI_KEYS } from './keys';
import { NuguriOpening } from './opening';
import { NuguriPlaythrough } from './playthrough';
import { type NuguriSetup, setupFrom } from './setup';

const SECONDS_PER_STAGE = 10;

interface NuguriStageReport extends StageReport {
  readonly line: number;
  readonly completable: boolean | null;
  readonly route?: string;
}

function checkStage(clock: Clock, stageText: StageText): NuguriStageReport {
  const { number: level, firstLine: line, rows: board } = stageText;
  const stage = tryStage(() => stageOf(stageText));
  if (stage instanceof InputError) {
    return { level, line, board, playable: false, problems: [stage.message], completable: false };
  }
  const deadline = clock.now() + SECONDS_PER_STAGE * 1000;
  const found = findRoute(stage, () => clock.now() > deadline);
  const cause =
    found.completable === null
      ? 'the search gave up, so the stage may not be completable'
      : 'not completable; no route reaches the exit';
  const problems = found.completable ? [] : [`stage ${level}, line ${line}: ${cause}`];
  return { level, line, board, playable: true, problems, ...found };
}

function describe({ board, route = '' }: NuguriStageReport): string {
  const width = Math.max(...board.map((row) => row.length));
  return `${width}x${board.length}, completable in ${route.length} ticks by the route "${route}"`;
}

export function checkNuguri(cli: CommandLine, file: string, flags: Flags): ExitStatus {
  const { text, guessedEncoding } = cli.ports.files.readText(file);
  const stageTexts = within(file, () => readStageTexts(text));
  const reports = stageTexts.map((stageText) => {
    cli.showProgress(`Searching stage ${stageText.number} of ${stageTexts.length}`);
    return checkStage(cli.ports.clock, stageText);
  });
  cli.showProgress('');
  return printStages(cli, { file, format: 'nuguri', guessedEncoding, stages: reports, describe }, flags);
}

function scripted(app: App, setup: NuguriSetup, index: number): TickPerKeyMode {
  const playthrough = new NuguriPlaythrough(app, { ...setup, seed: setup.seed ?? SCRIPT_SEED }, index);
  const frame = (): string[] => {
    const { stage, tick, hearts, score, coinsLeft } = report(playthrough.state);
    const counts = `Hearts ${hearts}  Score ${score}  Coins left ${coinsLeft}`;
    return [...textRows(playthrough.state), `Stage ${stage}  Tick ${tick}  ${counts}`];
  };
  return new TickPerKeyMode(app, {
    playthrough,
    keymap: NUGURI_KEYS,
    inputs: INPUTS,
    idle: INPUTS.idle,
    frame,
    report: () => report(playthrough.state),
  });
}

export async function playNuguri(
  cli: CommandLine<TickPerKeyMode>,
  file: string | undefined,
  flags: StageFlags,
): Promise<ExitStatus> {
  const { app } = cli;
  const setup = setupFrom(app.ports.files, file, flags);
  const index = (flags.stage ?? 1) - 1;
  if (cli.isScripted) await cli.runScript(() => scripted(app, setup, index));
  else await cli.showScreen(() => new NuguriOpening(app, setup, index));
  return DONE;
}
