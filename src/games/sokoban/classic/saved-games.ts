import { fingerprint } from '../../../core/fingerprint';
import { formatRecording, parseRecording, replayStored } from '../../../core/recording';
import { isName } from '../../../shell/player-name';
import type { SavedFile, Store } from '../../../shell/ports';
import { fingerprintIn, isCount, isRecording, listOf, replacing } from '../../../shell/saved-records';
import { levelFingerprint } from '../engine/level';
import { RULE_SETS, SOKOBAN } from '../engine/rules';
import { levelAt } from '../levels';
import type { LevelSource } from '../library/level-files';
import { type ClassicRun, recordingOf } from './run';

export type SavedGameKind = 'checkpoint' | 'resume';

interface SavedGame {
  readonly player: string;
  readonly kind: SavedGameKind;
  readonly map: number;
  readonly collection: string;
  /** A fingerprint of all the collection's boards, which finds the save again after its file has moved. */
  readonly boards: string;
  readonly skipped: readonly number[];
  readonly recording: string;
  readonly solved: readonly string[];
}

/** Classic play's checkpoints and resume points. */
export const SAVED_GAMES_FILE: SavedFile<SavedGame> = {
  name: 'sokoban',
  version: 1,
  parse({ player, kind, map, collection, boards, skipped, recording, solved }) {
    if (!isName(player) || (kind !== 'checkpoint' && kind !== 'resume') || !isCount(map)) return undefined;
    if (!collection || !boards || !isRecording(recording)) return undefined;
    if (!listOf(skipped).every(isCount) || !listOf(solved).every(isRecording)) return undefined;
    const lists = { skipped: listOf(skipped).map(Number), solved: listOf(solved) };
    return { player, kind, map: Number(map), collection, boards, recording, ...lists };
  },
  format: (point) => ({
    ...point,
    map: String(point.map),
    skipped: point.skipped.join(' '),
    solved: point.solved.join(' '),
  }),
};

export type Loaded = { readonly run: ClassicRun } | { readonly refusal: 'edited' | 'broken'; readonly map: number };

/** One player's checkpoint and resume point in one collection. */
export class SavedGames {
  private readonly boards: string;
  /** Replaying a long run at every load would make a script's time quadratic. */
  private readonly known = new WeakMap<SavedGame, Loaded>();

  constructor(
    private readonly store: Store,
    private readonly player: string,
    private readonly source: LevelSource,
  ) {
    this.boards = fingerprint(source.collection.levels.map(({ rows }) => rows.join('\n')).join('\n\n'));
  }

  load(kind: SavedGameKind): Loaded | undefined {
    const points = this.store.read(SAVED_GAMES_FILE).filter((point) => this.isOurs(point, kind));
    const point = points.findLast((candidate) => this.fits(candidate));
    if (!point) return points.length > 0 ? { refusal: 'edited', map: points[points.length - 1].map } : undefined;
    const loaded = this.known.get(point) ?? this.replay(point);
    this.known.set(point, loaded);
    return loaded;
  }

  /** With no run, clears the point. A point whose map has been edited stays, in case the edit is undone. */
  save(kind: SavedGameKind, run: ClassicRun | undefined): boolean {
    const fresh = run ? [this.pointOf(kind, run)] : [];
    if (run) this.known.set(fresh[0], { run });
    return this.store.update(SAVED_GAMES_FILE, (points) =>
      replacing(points, (point) => this.isOurs(point, kind) && this.fits(point), ...fresh),
    );
  }

  private replay(point: SavedGame): Loaded {
    const level = levelAt(this.source, point.map - 1);
    const replayed = level && replayStored(RULE_SETS, SOKOBAN.classic.rules, level, point.recording);
    if (!replayed || replayed.game.outcome(replayed.state) === 'won') return { refusal: 'broken', map: point.map };
    const { game, state, recording } = replayed;
    const solved = point.solved.flatMap((text) => parseRecording(text) ?? []);
    return { run: { index: point.map - 1, game, state, inputs: recording.inputs, solved, skipped: point.skipped } };
  }

  private pointOf(kind: SavedGameKind, run: ClassicRun): SavedGame {
    return {
      player: this.player,
      kind,
      map: run.index + 1,
      collection: this.source.id,
      boards: this.boards,
      skipped: run.skipped,
      recording: formatRecording(recordingOf(run)),
      solved: run.solved.map(formatRecording),
    };
  }

  private isOurs(point: SavedGame, kind: SavedGameKind): boolean {
    const isSameCollection = point.collection === this.source.id || point.boards === this.boards;
    return point.player === this.player && point.kind === kind && isSameCollection;
  }

  private fits(point: SavedGame): boolean {
    const level = levelAt(this.source, point.map - 1);
    return level !== undefined && fingerprintIn(point.recording) === levelFingerprint(level);
  }
}
