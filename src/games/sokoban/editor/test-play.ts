import type { Direction } from '../../../core/grid';
import type { Keymap } from '../../../shell/keys/keymap';
import type { App, Mode, Pointer } from '../../../shell/mode';
import type { Page } from '../../../shell/view';
import type { Level } from '../engine/level';
import { STEPS } from '../engine/moves';
import { pushPath, walkPath } from '../engine/paths';
import { isSolved, REDO, RESTART, SOKOBAN, type State, UNDO } from '../engine/rules';
import { playOn } from '../free/line';
import { countRows } from '../levels';
import { TEST_PLAY_KEYS } from './keys';
import type { LevelDocument } from './level-document';
import { headingOf } from './page';

const INPUTS = { ...STEPS, undo: UNDO, redo: REDO, restart: RESTART } as const;

/** Plays the level being drawn, by free rules. It never touches the store, so it leaves no rank and no progress. */
export class TestPlayMode implements Mode {
  private state: State;
  /** The box that was clicked, and that the next click sends somewhere. */
  private box: number | undefined;

  constructor(
    private readonly app: App,
    private readonly manuscript: LevelDocument,
    level: Level,
    private readonly leave: () => void,
  ) {
    this.state = SOKOBAN.free.start(level, 0);
  }

  keymap(): Keymap {
    return TEST_PLAY_KEYS[this.app.settings.keys];
  }

  run(command: Direction | 'undo' | 'redo' | 'restart' | 'leave'): void {
    this.box = undefined;
    if (command === 'leave') this.leave();
    else this.state = SOKOBAN.free.step(this.state, INPUTS[command]);
  }

  point({ action, cell }: Pointer): void {
    const { state, box } = this;
    if (action !== 'down' || cell === undefined) return;
    this.box = state.boxes.has(cell) && cell !== box ? cell : undefined;
    if (state.boxes.has(cell)) return;
    const path = box === undefined ? walkPath(state.level, state, cell) : pushPath(state.level, state, box, cell);
    if (path === undefined) this.app.notify(this.app.t.free[box === undefined ? 'noWalk' : 'noPush']);
    else this.state = playOn(state, path);
  }

  page(): Page {
    const { state, box } = this;
    const { t } = this.app;
    const scene = SOKOBAN.free.scene(state);
    const figures = box === undefined ? scene.figures : [...scene.figures, { cell: box, tile: 'selected' }];
    return {
      ...headingOf(this.manuscript, t),
      board: { scene: { ...scene, figures } },
      panels: [{ title: t.editor.trialTitle, rows: countRows(t, state) }],
      status: isSolved(state)
        ? { text: t.editor.trialWon(state.moves, state.pushes), tone: 'good' }
        : { text: t.editor.trialText, tone: 'muted' },
    };
  }
}
