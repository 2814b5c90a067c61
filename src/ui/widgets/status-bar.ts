import type { KeyHint, View } from '../../shell/view';
import { BOLD, type Canvas, type Rect } from '../canvas';
import { wrap } from '../text';
import { type Frame, staleness, type Target, type Widget } from './widget';

const LONGEST_NOTICE = 5;
const GAP = 2;

/** A notice too long for one line grows upwards, over the frame. */
export function noticeLines(canvas: Canvas, { notice }: View, window: Rect): string[] {
  return wrap(canvas.show(notice?.text.slice(0, 1000) ?? ''), window.width - 2).slice(0, LONGEST_NOTICE);
}

function paintNotice({ canvas, view, layout: { window } }: Frame): void {
  const style = canvas.style(view.notice?.tone ?? 'plain');
  noticeLines(canvas, view, window).forEach((line, index, lines) => {
    canvas.row(0, window.height - 1 - lines.length + index, window.width, [` ${line}`, style], ['', style]);
  });
}

/** Drops hints from the end until the rest fit, sparing the essential ones. */
function fitting(canvas: Canvas, hints: readonly KeyHint[], room: number): KeyHint[] {
  const widthOf = ({ keys, label }: KeyHint): number => canvas.measure(`${keys} ${label}`) + GAP;
  const kept = [...hints];
  for (let used = kept.reduce((sum, hint) => sum + widthOf(hint), -GAP); used > room;) {
    used -= widthOf(
      kept.splice(
        kept.findLastIndex(({ essential }) => !essential),
        1,
      )[0],
    );
  }
  return kept;
}

/** The last notice, above the keys that work now. */
export class StatusBar implements Widget {
  private readonly isNoticeStale = staleness();
  private readonly areHintsStale = staleness();
  private buttons: { readonly from: number; readonly to: number; readonly key?: string }[] = [];
  private row = 0;

  paint(frame: Frame): void {
    if (this.isNoticeStale(frame, frame.view.notice)) paintNotice(frame);
    if (this.areHintsStale(frame, frame.view.hints)) this.paintHints(frame);
  }

  private paintHints({ canvas, view, layout }: Frame): void {
    const { width, height } = layout.window;
    this.row = height - 1;
    canvas.fill({ left: 0, top: this.row, width, height: 1 }, canvas.style('plain', 'bar'));
    let x = 1;
    this.buttons = fitting(canvas, view.hints, width - 2).map(({ keys, label, press }) => {
      const from = x;
      x = canvas.text(x, this.row, keys, canvas.style('accent', 'bar') | BOLD);
      x = canvas.text(x + 1, this.row, label, canvas.style('muted', 'bar')) + GAP;
      return { from, to: x - GAP, key: press };
    });
  }

  hit(x: number, y: number): Target | undefined {
    const key = y === this.row ? this.buttons.find(({ from, to }) => x >= from && x < to)?.key : undefined;
    return key === undefined ? undefined : { key };
  }
}
