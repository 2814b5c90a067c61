import type { Direction } from '../../core/grid';
import type { App } from '../../shell/mode';
import { type Input, INPUTS, isSupported, move, type PlayerState } from './engine/physics';
import type { Stage } from './engine/stage';
import type { State } from './engine/state';
import { type Button, isSideways, type Keyboard, ReleaseKeyboard, RepeatKeyboard } from './keyboards';

/** A jump pressed this long before landing is made on landing. */
const EARLY_JUMP_MS = 200;

const JUMPS = { left: INPUTS.jumpLeft, right: INPUTS.jumpRight } as const;

/** Whether the key would take the player up or down a ladder from here, or catch one. */
function climbs(stage: Stage, player: PlayerState, key: Direction): boolean {
  const [climbed, idle] = [INPUTS[key], INPUTS.release].map((input) => move(stage, player, input).player);
  return climbed.y !== idle.y || climbed.speed !== idle.speed;
}

/** At eleven cells a second it is easy to stop one short of a ladder, so up or down beside it steps onto it. */
function towardsLadder({ stage, player, facing }: State, key: Direction): Input | undefined {
  if (!isSupported(stage, player.x, player.y)) return undefined;
  return [INPUTS[facing], INPUTS.left, INPUTS.right].find((step) => {
    const there = move(stage, player, step).player;
    return there.y === player.y && climbs(stage, there, key);
  });
}

/** Settles what was typed into one input a tick, which is what the recording holds. */
export class Controls {
  private keyboard: Keyboard | undefined;
  /** When a jump that is still to be made was pressed. */
  private jumpAt = -Infinity;
  /** The climb that follows a step onto a ladder. */
  private pendingClimb: Direction | undefined;

  constructor(private readonly app: App) {}

  press(button: Button): void {
    const now = this.app.ports.clock.now();
    if (this.current().press(button, now) && button === 'jump') this.jumpAt = now;
  }

  release(button: Button): void {
    this.keyboard?.release?.(button);
  }

  /** Forgets every key: releases are not heard while the game is covered. */
  reset(): void {
    [this.keyboard, this.jumpAt, this.pendingClimb] = [undefined, -Infinity, undefined];
  }

  take(state: State): Input {
    const { stage, player } = state;
    const now = this.app.ports.clock.now();
    const keyboard = this.current();
    const keys = [...keyboard.take(now), ...(this.pendingClimb ? [this.pendingClimb] : [])];
    const side = keys.find(isSideways);
    const climb = keys.find((key) => !isSideways(key));
    this.pendingClimb = undefined;

    if (now - this.jumpAt <= EARLY_JUMP_MS && move(stage, player, INPUTS.jump).jumped) {
      const way = side ?? keyboard.likelySide?.(this.jumpAt);
      this.jumpAt = -Infinity;
      return way ? JUMPS[way] : INPUTS.jumpUp;
    }
    if (player.speed !== null) {
      if (player.momentum !== 0) keyboard.drifted?.(player.momentum < 0 ? 'left' : 'right', now);
      if (climb && (!side || climbs(stage, player, climb))) return INPUTS[climb];
      return side ? INPUTS[side] : keyboard.release ? INPUTS.release : INPUTS.idle;
    }
    // Of two held keys the later wins, unless it gets nowhere.
    const useful = keys.find((key) =>
      isSideways(key) ? move(stage, player, INPUTS[key]).player.x !== player.x : climbs(stage, player, key),
    );
    if (useful) return INPUTS[useful];
    const step = climb && towardsLadder(state, climb);
    if (step) this.pendingClimb = climb;
    return step ?? (side ? INPUTS[side] : INPUTS.idle);
  }

  /** The terminal's answer about releases may come after the first keys. */
  private current(): Keyboard {
    const Kind = this.app.hearsReleases ? ReleaseKeyboard : RepeatKeyboard;
    return this.keyboard instanceof Kind ? this.keyboard : (this.keyboard = new Kind());
  }
}
