// Each widget is imported alone: all of blessed-contrib takes longer to load than the rest of the program.
declare module 'blessed-contrib/lib/widget/table' {
  import type { Widgets } from 'blessed';

  export default function table(options: Widgets.BoxOptions): Widgets.TableWidget;
}

declare module 'blessed-contrib/lib/widget/charts/bar' {
  import type { Widgets } from 'blessed';

  function bar(options: Widgets.BoxOptions): Widgets.BarWidget;
  export = bar;
}
