import { once } from 'node:events';
import { printable } from '../../core/text';
import { formatPosition } from '../../games/sokoban/engine/level';
import type { SokobanPlay } from '../../games/sokoban/play';
import { TopPrompt } from '../../games/sokoban/top-prompt';
import type { Controller } from '../../shell/controller';
import { keyName } from '../../shell/keys/keymap';
import { HelpMode } from '../../shell/modes/help';
import { RankingsMode } from '../../shell/modes/rankings';
import { ANONYMOUS } from '../../shell/player-name';
import { isCommand, readOpening } from './name-line';
import { formatFrame, formatOverlay, formatTables } from './plain';
import { keysOf, Printer, type ScriptStreams, textOf } from './streams';

/** The JSON of a game's final state. */
function reportOf(player: string, game: SokobanPlay): object {
  const { rules, index, source, state, isFinished } = game.progress();
  return {
    game: 'sokoban',
    player,
    rules,
    level: index + 1,
    levels: source.collection.levels.length,
    moves: state.moves,
    pushes: state.pushes,
    undosLeft: state.undosLeft,
    status: isFinished ? 'finished' : 'playing',
    board: formatPosition(state.level, state),
  };
}

/** Presses a script's keys, and prints the course's screen after each command. */
class Script {
  private readonly notices: string[] = [];
  private shownWin: SokobanPlay['lastWin'];

  constructor(
    private readonly controller: Controller,
    private readonly game: SokobanPlay,
    private readonly printer: Printer,
  ) {
    controller.on('notice', ({ text }) => this.notices.push(text));
  }

  /** Returns the command to print, unless the key was none or `t` is still waiting. */
  press(key: string): string | undefined {
    const { controller, game } = this;
    const mode = controller.top ?? game;
    if (mode instanceof TopPrompt) {
      controller.press(key);
      if (key === 'enter') return `(Command) t ${mode.digits}`.trim();
      if (!isCommand(game.keymap(), key)) return undefined;
    } else {
      // Line ends matter only after `t`.
      if (key === 'enter' || !isCommand(mode.keymap(), key)) return undefined;
      controller.press(key);
    }
    return controller.top instanceof TopPrompt ? undefined : `(Command) ${keyName(key)}`;
  }

  /** Prints the board, and then whatever lies over it. Nothing but a question waits for a key. */
  show(command?: string): void {
    const { controller, game, printer } = this;
    const solved = game.lastWin === this.shownWin ? undefined : (this.shownWin = game.lastWin);
    printer.line(
      () => `\n${formatFrame(controller.player, solved ?? game.progress())}${command ? `\n${command}` : ''}`,
    );
    for (let mode = controller.top; mode && (mode !== game || this.notices.length > 0); mode = controller.top) {
      this.notices.splice(0).forEach((notice) => printer.line(() => printable(notice)));
      const overlay = mode.isScriptable || mode.pass || mode instanceof HelpMode ? mode.overlay?.() : undefined;
      const tables = mode instanceof RankingsMode ? mode.tables : undefined;
      if (tables) printer.line(() => formatTables(controller.ports.store, tables));
      else if (overlay && overlay.kind !== 'rankings') printer.line(() => formatOverlay(overlay));
      if (mode.isScriptable) break;
      if (mode.pass) mode.pass();
      else controller.close(mode);
    }
    if (solved && !controller.hasQuit) printer.line(() => `\n${formatFrame(controller.player, game.progress())}`);
  }
}

/** Plays until the keys or the game end, and returns the final state. */
export async function runSokobanScript(
  controller: Controller,
  start: () => SokobanPlay,
  { name, input, output }: ScriptStreams & { readonly name?: string },
): Promise<object> {
  const texts = textOf(input);
  const opening = name ? undefined : await readOpening(texts);
  controller.signIn(name ?? opening?.name ?? ANONYMOUS);
  const game = start();
  opening?.check(game.keymap());

  const printer = new Printer(output);
  const script = new Script(controller, game, printer);
  let farewell = '';
  controller.on('quit', (text) => (farewell = text));
  printer.line(() => `Start....\ninput name : ${controller.player}`);
  controller.push(game);
  script.show();
  for await (const keys of keysOf(opening?.keys ?? '', texts)) {
    for (const key of keys) {
      if (controller.hasQuit) break;
      const command = script.press(key);
      while (game.isBusy) await once(controller, 'changed');
      if (command) script.show(command);
      if (printer.isFull) await printer.flush();
    }
    if (controller.hasQuit) break;
    game.checkpoint.endBurst();
    await printer.flush();
  }
  controller.quit();
  await texts.return();
  printer.line(() => `\n${farewell}`);
  await printer.flush();
  return reportOf(controller.player, game);
}
