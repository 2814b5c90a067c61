/**
 * The point that `s` writes. A write costs as much as the game is long, so of the saves in one burst of a script's keys
 * only the first and the last reach the disk.
 */
export class Checkpoint<Point> {
  /** The latest save, while it waits for the burst to end. */
  held: Point | undefined;
  /** Whether the burst's first save was written; undefined before it. */
  private wasWritten: boolean | undefined;

  constructor(
    private readonly write: (point: Point) => boolean,
    private readonly isScripted: boolean,
  ) {}

  save(point: Point): boolean {
    if (this.isScripted && this.wasWritten !== undefined) this.held = point;
    else this.wasWritten = this.write(point);
    return this.wasWritten;
  }

  endBurst(): void {
    if (this.held) this.write(this.held);
    this.held = this.wasWritten = undefined;
  }
}
