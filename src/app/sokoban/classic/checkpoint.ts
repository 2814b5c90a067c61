import type { Loaded, Points } from '../../saves/points';
import type { Run } from './run';

/**
 * The point that `s` writes. A write costs as much as the run is long, so of the saves in one burst of a script's keys
 * only the first and the last reach the disk.
 */
export class Checkpoint {
  /** Whether the burst's first save was written; undefined before it. */
  private wasWritten: boolean | undefined;
  private held: Run | undefined;

  constructor(
    private readonly points: Points,
    private readonly isScripted: boolean,
  ) {}

  save(run: Run): boolean {
    if (this.isScripted && this.wasWritten !== undefined) this.held = run;
    else this.wasWritten = this.points.save('checkpoint', run);
    return this.wasWritten;
  }

  load(): Loaded | undefined {
    return this.held ? { run: this.held } : this.points.load('checkpoint');
  }

  endBurst(): void {
    if (this.held) this.points.save('checkpoint', this.held);
    this.held = this.wasWritten = undefined;
  }
}
