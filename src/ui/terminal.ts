import type { Size } from '../core/grid';
import type { Controller } from '../shell/controller';
import type { Capabilities } from './capabilities';
import { Display } from './display';
import { InputDecoder, type InputEvent } from './input';

/** How long the rest of an escape sequence, or of a paste, is waited for. */
const ESCAPE_MS = 40;
const PASTE_MS = 1000;

/** Mouse buttons and drags in SGR form, and bracketed paste. */
const REPORTS_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h';
const REPORTS_OFF = '\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l';

/** The kitty keyboard protocol, and the question whether it is spoken. Other terminals ignore both. */
const RELEASES_ON = '\x1b[>15u\x1b[?u';
const RELEASES_OFF = '\x1b[<u';

export interface Streams {
  readonly input: NodeJS.ReadableStream & { setRawMode(isRaw: boolean): void };
  readonly output: NodeJS.WritableStream & { columns: number; rows: number };
}

/** Runs the display on a terminal: raw keys in, and one paint for each burst of changes. */
export class Terminal {
  private readonly display: Display;
  private readonly decoder = new InputDecoder();
  private isOpen = false;
  private isPaintDue = false;
  private reportsReleases = false;
  private stopWaiting = (): void => undefined;

  /** Raw mode turns Ctrl-Z into a key, so `onSuspend` has to do what the terminal would have. */
  constructor(
    private readonly controller: Controller,
    capabilities: Capabilities,
    private readonly streams: Streams,
    private readonly onSuspend: () => void,
  ) {
    const { input, output } = streams;
    this.display = new Display(controller, capabilities, this.size(), (text) => output.write(text));
    input.setEncoding('utf8');
    input.on('data', (chunk: string) => this.read(chunk));
    output.on('resize', () => {
      if (!this.isOpen) return;
      this.display.resize(this.size());
      this.paintSoon();
    });
    controller.on('changed', () => this.paintSoon());
    controller.on('copy', (text) => output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`));
  }

  /** Takes the terminal over, at the start and after a suspension. */
  open(): void {
    const { input, output } = this.streams;
    // A shell may have reset the terminal while the process was stopped, and Node skips a mode that it thinks is set.
    input.setRawMode(false);
    input.setRawMode(true);
    input.resume();
    this.isOpen = true;
    this.display.enter(this.size());
    output.write(REPORTS_ON);
    this.paintSoon();
  }

  /** Leaves the terminal as it was found. */
  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.stopWaiting();
    this.streams.input.pause();
    this.setReleases(false);
    this.streams.output.write(REPORTS_OFF);
    this.display.leave();
    this.streams.input.setRawMode(false);
    // Last, since a game that has failed once may fail again.
    this.controller.setVisible(false);
  }

  destroy(): void {
    this.close();
    this.display.destroy();
  }

  private size(): Size {
    // A serial line or a bare pseudo-terminal reports no size.
    return { width: this.streams.output.columns || 80, height: this.streams.output.rows || 24 };
  }

  private read(chunk: string): void {
    const { decoder } = this;
    this.stopWaiting();
    this.dispatch(decoder.feed(chunk));
    if (!this.isOpen || (!decoder.isHolding && !decoder.isPasting)) return;
    // After a slow paint the time is up with the rest already waiting, so input is read once more first.
    let lastLook: NodeJS.Immediate | undefined;
    const timer = setTimeout(
      () => (lastLook = setImmediate(() => this.dispatch(decoder.flush()))),
      decoder.isPasting ? PASTE_MS : ESCAPE_MS,
    );
    this.stopWaiting = (): void => {
      clearTimeout(timer);
      clearImmediate(lastLook);
    };
  }

  private dispatch(events: Iterable<InputEvent>): void {
    let wasDrag = false;
    for (const event of events) {
      if (!this.isOpen) return;
      // The widgets say what the mouse is on, so they must be up to date. A run of drags stays on one screen.
      const isDrag = event.kind === 'mouse' && event.action === 'drag';
      if (event.kind === 'mouse' && !(isDrag && wasDrag) && this.isPaintDue) this.paint();
      wasDrag = isDrag;
      if (event.kind === 'key' && event.key === 'ctrl-z') this.onSuspend();
      else if (event.kind === 'key' && event.key === 'ctrl-l') this.open();
      else this.display.handle(event);
    }
  }

  private paintSoon(): void {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    queueMicrotask(() => this.isPaintDue && this.paint());
  }

  private paint(): void {
    if (this.isOpen && !this.controller.hasQuit) this.setReleases(this.display.paint().wantsReleases);
    this.isPaintDue = false;
  }

  private setReleases(isWanted: boolean): void {
    if (isWanted !== this.reportsReleases) this.streams.output.write(isWanted ? RELEASES_ON : RELEASES_OFF);
    this.reportsReleases = isWanted;
  }
}
