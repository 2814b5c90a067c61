import type { Size } from '../core/grid';
import type { Controller } from '../shell/controller';
import type { Cancel } from '../shell/ports';
import { CLEAR_SCREEN } from './blessed-adapter';
import type { Capabilities } from './capabilities';
import { Display } from './display';
import { InputDecoder, type InputEvent } from './input';

/** How long the rest of an escape sequence, or of a paste, is waited for. */
const ESCAPE_MS = 35;
const PASTE_MS = 1000;

/** After a slow paint that time can be up with the rest arrived but unread. A second, short wait lets Node read it. */
const SECOND_WAIT_MS = 5;

/** The alternate screen, with no cursor. It is cleared on leaving, for terminals that have only one screen. */
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l';
const LEAVE_SCREEN = `\x1b[?25h${CLEAR_SCREEN}\x1b[?1049l`;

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
  private cancelWait: Cancel | undefined;
  private readonly removeListeners: () => void;

  /** Raw mode turns Ctrl-Z into a key, so `onSuspend` has to do what the terminal would have. */
  constructor(
    private readonly controller: Controller,
    capabilities: Capabilities,
    private readonly streams: Streams,
    private readonly onSuspend: () => void,
  ) {
    const { input, output } = streams;
    this.display = new Display(controller, capabilities, this.size(), (text) => output.write(text));
    const onData = (chunk: string): void => this.read(chunk);
    const onResize = (): void => this.repaint();
    const onChanged = (): void => this.paintSoon();
    const onCopy = (text: string): void => void output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
    input.setEncoding('utf8');
    input.on('data', onData);
    output.on('resize', onResize);
    controller.on('changed', onChanged).on('copy', onCopy);
    this.removeListeners = (): void => {
      input.off('data', onData);
      output.off('resize', onResize);
      controller.off('changed', onChanged).off('copy', onCopy);
    };
  }

  /** Takes the terminal over, at the start and after a suspension. */
  open(): void {
    const { input, output } = this.streams;
    // A shell may have reset the terminal while the process was stopped, and Node skips a mode that it thinks is set.
    input.setRawMode(false);
    input.setRawMode(true);
    input.resume();
    output.write(this.isOpen ? REPORTS_ON : ENTER_SCREEN + REPORTS_ON);
    this.isOpen = true;
    this.repaint();
  }

  /** Leaves the terminal as it was found. */
  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.cancelWait?.();
    this.streams.input.pause();
    this.setReleases(false);
    this.streams.output.write(REPORTS_OFF + LEAVE_SCREEN);
    this.streams.input.setRawMode(false);
    // This runs the game's own code, which may throw, so the terminal is restored first.
    this.controller.setVisible(false);
  }

  /** Closes it for good. The listeners go first, because closing throws if the terminal is gone. */
  destroy(): void {
    this.removeListeners();
    this.close();
  }

  private size(): Size {
    // A serial line or a bare pseudo-terminal reports no size.
    return { width: this.streams.output.columns || 80, height: this.streams.output.rows || 24 };
  }

  private read(chunk: string): void {
    const { decoder } = this;
    this.cancelWait?.();
    this.dispatch(decoder.feed(chunk));
    if (!this.isOpen || (!decoder.isHolding && !decoder.isPasting)) return;
    const { clock } = this.controller.ports;
    this.cancelWait = clock.after(decoder.isPasting ? PASTE_MS : ESCAPE_MS, () => {
      this.cancelWait = clock.after(SECOND_WAIT_MS, () => this.dispatch(decoder.flush()));
    });
  }

  private dispatch(events: Iterable<InputEvent>): void {
    let wasDrag = false;
    for (const event of events) {
      if (!this.isOpen) return;
      // The widgets say what the mouse is on, so they must be up to date. Drags come in bursts, which share one paint.
      const isDrag = event.kind === 'mouse' && event.action === 'drag';
      if (event.kind === 'mouse' && !(isDrag && wasDrag) && this.isPaintDue) this.paint();
      wasDrag = isDrag;
      if (event.kind === 'key' && event.key === 'ctrl-z') this.onSuspend();
      else if (event.kind === 'key' && event.key === 'ctrl-l') this.open();
      else this.display.handle(event);
    }
  }

  /** Starts again from an empty screen of the terminal's present size. */
  private repaint(): void {
    if (!this.isOpen) return;
    this.display.reset(this.size());
    this.paintSoon();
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
