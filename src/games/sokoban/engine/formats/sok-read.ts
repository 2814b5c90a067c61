import type { Entry } from '../collection';
import { UnfoldBudget } from './limits';
import type { LevelSpan, LineRange, Lines, ParsedFile } from './lines';
import { findBoards, type FoundBoard } from './sok-boards';
import {
  isDivider,
  isHidden,
  isNumbering,
  isQuoted,
  mayHoldMoveList,
  noNotes,
  type ParsedNotes,
  propertyOf,
  readNotes,
  titleOf,
} from './sok-notes';
import { findHeading, hasCaptions } from './sok-titles';

// Reads SOK, XSB and plain text, which differ too little to need a reader each. The boards are found first
// (sok-boards.ts). The text between two boards is then split where the lower level's title starts (sok-titles.ts), and
// each part is read as the notes and move lists of its level (sok-notes.ts).

const FIELDS = ['title', 'author', 'rows', 'notes', 'solutions', 'line', 'unreadable'] as const;

class LazyEntry {
  readonly #read: (index: number) => Entry;
  readonly #index: number;
  #entry: Entry | undefined;

  /**
   * The getters go on each instance, since spreading an entry would skip those of a prototype. All instances share
   * these descriptors, which keeps an instance cheap to make.
   */
  static readonly #getters = FIELDS.map((field): PropertyDescriptor => ({
    enumerable: true,
    get(this: LazyEntry) {
      return (this.#entry ??= this.#read(this.#index))[field];
    },
  }));

  constructor(read: (index: number) => Entry, index: number) {
    this.#read = read;
    this.#index = index;
    for (let field = 0; field < FIELDS.length; field++)
      Object.defineProperty(this, FIELDS[field], LazyEntry.#getters[field]);
  }
}

/** A level that is read when it is first looked at, so that a long collection opens quickly. */
const lazyEntry = (read: (index: number) => Entry, index: number): Entry =>
  new LazyEntry(read, index) as LazyEntry & Entry;

const LONGEST_NAME = 60;

function otherGameProblem(game: string | undefined): string | undefined {
  const name = game && /(?:hex|tri|oct)oban|multiban/i.exec(game);
  return name ? `the level is for another game (${name[0]})` : undefined;
}

/**
 * The text above the first level. If no key gives the collection's title, a short first line that stands alone does.
 */
function readHead(lines: Lines, to: number): ParsedNotes {
  const head = readNotes(lines, { from: 0, to }, noNotes());
  if (head.title !== undefined || to === 0) return head;
  const first = lines.text(0);
  const alone = to === 1 || !lines.followsDirectly(1) || !titleOf(lines.text(1)) || isDivider(lines.text(1));
  if (!alone || first.length > LONGEST_NAME || propertyOf(first) || isHidden(first) || isDivider(first)) return head;
  return { ...head, title: titleOf(first), notes: head.notes.slice(1) };
}

/** `heading` is the title line and the lines that go with it. `below` is the rest of the text under the board. */
function readLevel(
  lines: Lines,
  board: FoundBoard,
  heading: LineRange,
  below: LineRange,
  head: ParsedNotes,
  budget: UnfoldBudget,
): Entry {
  const found = noNotes();
  let title = '';
  if (heading.from < heading.to) {
    const named =
      heading.from + 1 < heading.to && isNumbering(lines.text(heading.from)) && isQuoted(lines.text(heading.from + 1));
    const line = heading.from + Number(named);
    title = titleOf(lines.text(line));
    readNotes(lines, { from: line + 1, to: heading.to }, found, budget);
  }
  readNotes(lines, below, found, budget);
  if (found.title && title && title !== found.title && !isNumbering(title)) found.notes.unshift(title);
  const unreadable = board.unreadable ?? otherGameProblem(found.game ?? head.game);
  return {
    title: found.title || title,
    author: found.author ?? '',
    get rows() {
      return board.rows();
    },
    notes: found.notes,
    solutions: found.solutions,
    line: lines.number(board.from),
    ...(unreadable && { unreadable }),
  };
}

export function readSok(lines: Lines): ParsedFile {
  const budget = new UnfoldBudget();
  const boards = findBoards(lines, budget);
  if (boards.length === 0)
    return { collection: { format: 'sok', title: '', author: '', notes: [], levels: [] }, places: [] };

  const headings: number[] = [];
  const headingOf = (index: number): number => {
    const above = index > 0 ? boards[index - 1] : undefined;
    return (headings[index] ??= findHeading(lines, { from: above?.to ?? 0, to: boards[index].from }, above));
  };
  const captioned = hasCaptions(lines, boards, headingOf);
  const startOf = (index: number): number =>
    index === boards.length ? lines.count : captioned ? boards[index].from : headingOf(index);
  const head = readHead(lines, startOf(0));
  const read = (index: number): Entry => {
    const board = boards[index];
    const heading = captioned ? { from: board.to, to: board.to + 1 } : { from: startOf(index), to: board.from };
    const below = { from: board.to + Number(captioned), to: startOf(index + 1) };
    return readLevel(lines, board, heading, below, head, budget);
  };
  // A level that may have move lists is read at once. They may exceed a limit, and that must refuse the file now, not
  // throw later when the level is first looked at.
  const hasLists = (gap: number): boolean =>
    mayHoldMoveList(lines, boards[gap - 1]?.to ?? 0, boards[gap]?.from ?? lines.count);
  let above = hasLists(0);
  const levels = boards.map((_, index) => {
    const below = hasLists(index + 1);
    const entry = above || below ? read(index) : lazyEntry(read, index);
    above = below;
    return entry;
  });
  const { title = '', author = '', notes } = head;
  return {
    collection: { format: 'sok', title, author, notes, levels },
    get places(): LevelSpan[] {
      return boards.map(({ from, to }, index) => ({
        start: lines.start(startOf(index)),
        end: lines.start(startOf(index + 1)),
        board: { start: lines.start(from), end: lines.end(to - 1) },
      }));
    },
  };
}
