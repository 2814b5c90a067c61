// What @types/blessed leaves out, and the parts of blessed-contrib that are used; its own types do not compile.
import 'blessed';

declare module 'blessed' {
  /** A row of the screen: each cell's packed attributes and its character. */
  export interface ScreenLine extends Array<[attributes: number, character: string]> {
    dirty: boolean;
  }

  export const unicode: { charWidth: (character: string, index?: number) => number };

  namespace Widgets {
    interface Screen {
      lines: ScreenLine[];
      renders: number;
      enter(): void;
      leave(): void;
    }

    interface BlessedElement {
      parseTags: boolean;
    }

    interface TableWidget extends BoxElement {
      rows: ListElement;
      options: BoxOptions & { columnWidth: number[] };
      setData(table: { headers: string[]; data: string[][] }): void;
    }

    interface BarWidget extends BoxElement {
      options: BoxOptions & { barSpacing: number };
      ctx: { canvas: { content: (string | null | undefined)[] } };
      setData(bars: { titles: string[]; data: number[] }): void;
    }
  }
}
