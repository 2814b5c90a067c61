import type { Entry, Format } from '../../games/sokoban/collection';
import { inspect, type Inspection } from '../../games/sokoban/drafting/inspect';
import { COURSE_LIMITS, courseMisfit } from '../../games/sokoban/formats/course';
import type { Rows } from '../../games/sokoban/level';
import { countPushes } from '../../games/sokoban/moves';
import type { Answer } from '../../games/sokoban/solver/solve';
import type { Messages } from '../messages/catalogue';
import { explainProblem } from '../sokoban/levels';
import type { Line, Row } from '../view';

/** An inspection weighs as much as its board, so only those of the boards seen last are kept. */
const REMEMBERED = 20;
const inspections = new Map<Rows, Inspection>();

export function inspectionOf(rows: Rows): Inspection {
  const inspection = inspections.get(rows) ?? inspect(rows);
  inspections.set(rows, inspection);
  const [oldest] = inspections.keys();
  if (inspections.size > REMEMBERED) inspections.delete(oldest);
  return inspection;
}

/** What is wrong with a level, gravest first. */
export function faultsOf(entry: Entry, format: Format, t: Messages): Line[] {
  const { editor } = t;
  if (entry.unreadable) return [{ text: t.sokoban.problems.unreadable(entry.unreadable), tone: 'danger' }];
  const { problem, gaps, deadBoxes, strays } = inspectionOf(entry.rows);
  const misfit = format === 'map' ? courseMisfit(entry.rows) : undefined;
  const faults: (Line | false | undefined)[] = [
    misfit &&
      !(misfit.kind === 'unequal' && problem) && {
        text: editor.misfits[misfit.kind](COURSE_LIMITS.side),
        tone: 'danger',
      },
    gaps.length > 0 && { text: editor.gaps, tone: 'danger' },
    deadBoxes.length > 0 && { text: editor.deadBoxes, tone: 'danger' },
    strays.length > 0 && { text: editor.strays, tone: 'accent' },
    problem && { text: explainProblem(problem, t), tone: 'accent' },
  ];
  return faults.flatMap((fault) => fault || []);
}

export function verdictLine(answer: Answer | undefined, { editor, free }: Messages): Line {
  if (!answer) return { text: editor.thinking, tone: 'muted' };
  if (answer.status === 'gave-up') return { text: free.gaveUp };
  if (answer.status === 'unsolvable') return { text: editor.unsolvable, tone: 'danger' };
  const say = answer.optimal === 'pushes' ? editor.solvableInFewest : editor.solvableIn;
  return { text: say(countPushes(answer.solution)), tone: 'good' };
}

export function countsOf({ width, height, boxes, goals, keepers }: Inspection, t: Messages): Row[] {
  const tone = boxes === goals && boxes > 0 ? undefined : 'accent';
  return [
    { label: t.library.size, value: `${width}x${height}` },
    { label: t.sokoban.boxes, value: String(boxes), tone },
    { label: t.editor.goals, value: String(goals), tone },
    { label: t.editor.keepers, value: String(keepers), tone: keepers === 1 ? undefined : 'accent' },
  ];
}

export function verdictRows({ level, deadBoxes }: Inspection, answer: Answer | undefined, t: Messages): Row[] {
  const { verdicts, fewest } = t.editor;
  const none = { label: t.common.figures.pushes, value: '-' };
  if (!level) return [none, { label: verdicts.unfinished, tone: 'accent' }];
  if (deadBoxes.length > 0 || answer?.status === 'unsolvable')
    return [none, { label: verdicts.unsolvable, tone: 'danger' }];
  if (answer?.status !== 'solved') return [none, { label: verdicts[answer?.status ?? 'thinking'], tone: 'muted' }];
  return [
    { label: answer.optimal === 'pushes' ? fewest : none.label, value: String(countPushes(answer.solution)) },
    { label: verdicts.solved, tone: 'good' },
  ];
}
