import type { Size } from '../core/grid';
import type { Controller } from '../shell/controller';
import type { View } from '../shell/view';
import { type BlessedScreen, openScreen } from './blessed-screen';
import { Canvas } from './canvas';
import type { Capabilities } from './capabilities';
import type { InputEvent } from './input';
import { isLargeEnough, layOut, NEEDED } from './layout';
import { wrap } from './text';
import { BoardPane } from './widgets/board-pane';
import { ChartsPane } from './widgets/charts';
import { Chrome } from './widgets/chrome';
import { DialogBox } from './widgets/dialog';
import { HelpOverlay } from './widgets/help-overlay';
import { LeaderboardTable } from './widgets/leaderboard';
import { ListPane } from './widgets/list-pane';
import { RankingsOverlay } from './widgets/rankings-overlay';
import { SidePanels } from './widgets/side-panels';
import { SpareKeys } from './widgets/spare-keys';
import { SplashPane } from './widgets/splash';
import { noticeLines, StatusBar } from './widgets/status-bar';
import { type Frame, mount, type Widget } from './widgets/widget';

/** Binds the widgets to the controller: they paint its view, and tell it what a click landed on. */
export class Display {
  private readonly blessed: BlessedScreen;
  private readonly widgets: readonly Widget[];
  private canvas: Canvas | undefined;
  private frame: Frame | undefined;
  /** What was arranged where when the screen was last painted. */
  private arrangement = '';

  constructor(
    private readonly controller: Controller,
    private readonly capabilities: Capabilities,
    private size: Size,
    write: (output: string) => void,
  ) {
    this.blessed = openScreen(size, write);
    const { screen } = this.blessed;
    const page = [
      new Chrome(),
      new SplashPane(),
      new BoardPane(),
      new ListPane(),
      new ChartsPane(),
      new SidePanels(),
      new LeaderboardTable(screen),
      new SpareKeys(),
    ];
    this.widgets = [...page, new DialogBox(), new HelpOverlay(), new RankingsOverlay(), new StatusBar()];
    for (const widget of this.widgets) mount(screen, widget, () => this.frame);
    controller.setVisible(isLargeEnough(size));
  }

  /** Returns the view that it painted. */
  paint(): View {
    const { screen } = this.blessed;
    const view = this.controller.view();
    const { theme } = view.settings;
    const canvas = this.canvas?.themeName === theme ? this.canvas : new Canvas(screen, this.capabilities, theme);
    const layout = layOut(view, this.size, this.capabilities);
    // Widgets skip what has not changed, so whatever lies over them means starting afresh, now and in the next frame.
    const isCovered = !isLargeEnough(this.size) || view.overlay || noticeLines(canvas, view, layout.window).length > 1;
    const arrangement = isCovered ? '' : JSON.stringify([layout, theme, !view.page.board, !view.page.charts]);
    const isFresh = arrangement === '' || arrangement !== this.arrangement;
    [this.canvas, this.arrangement] = [canvas, arrangement];
    if (isFresh) canvas.fill(layout.window, canvas.style('plain'));
    this.frame = isLargeEnough(this.size) ? { canvas, view, layout, isFresh } : undefined;
    if (!this.frame) this.askForRoom(canvas);
    screen.render();
    screen.program.flush();
    return view;
  }

  resize(size: Size): void {
    this.size = size;
    this.arrangement = '';
    this.blessed.resize(size);
    this.controller.setVisible(isLargeEnough(size));
  }

  handle(event: InputEvent): void {
    const { controller } = this;
    if (event.kind === 'key') controller.press(event.key);
    else if (event.kind === 'release') controller.release(event.key);
    else if (event.kind === 'paste') controller.paste(event.text);
    else if (event.kind === 'kitty') controller.hearsReleases = true;
    else if (event.kind === 'mouse' && this.frame) {
      const { key, ...target } = this.widgets.map((widget) => widget.hit?.(event.x, event.y)).findLast(Boolean) ?? {};
      if (key && event.action === 'down') controller.press(key);
      else controller.point({ action: event.action, button: event.button, ...target });
    }
  }

  /** Gives the terminal its own screen back. */
  leave(): void {
    this.blessed.screen.leave();
  }

  enter(size: Size): void {
    this.blessed.screen.enter();
    this.resize(size);
  }

  destroy(): void {
    this.blessed.screen.destroy();
  }

  private askForRoom(canvas: Canvas): void {
    const name = ({ width, height }: Size): string => `${width}x${height}`;
    const lines = wrap(canvas.show(this.controller.t.common.tooSmall(name(this.size), name(NEEDED))), this.size.width);
    const top = Math.max(0, (this.size.height - lines.length) >> 1);
    lines.forEach((line, index) =>
      canvas.centred({ left: 0, top, ...this.size }, top + index, line, canvas.style('accent')),
    );
  }
}
