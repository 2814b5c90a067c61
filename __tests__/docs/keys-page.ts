import * as editor from '../../src/games/sokoban/editor/keys';
import * as free from '../../src/games/sokoban/free/keys';
import * as sokoban from '../../src/games/sokoban/keys';
import { helpOf, type Keymap } from '../../src/shell/keys/keymap';
import * as common from '../../src/shell/keys/shared';
import * as arcade from '../../src/shell/real-time/keys';
import { en } from '../../src/shell/text/en';

const isKeymap = (value): value is Keymap => value?.bindings !== undefined;
const code = (keys: string) =>
  keys
    .split(' ')
    .map((key) => `\`${key.replace('|', '\\|')}\``)
    .join(' ');

/** A context with two layouts gets a column for the keys that WASD changes. */
function section(context): string {
  const usual = helpOf(context.vi ?? context, en);
  const wasd = context.wasd && helpOf(context.wasd, en).keys;
  const rows = usual.keys.map(({ keys, label }, index) => {
    const other = wasd ? [wasd[index].keys === keys ? '' : code(wasd[index].keys)] : [];
    return [label, code(keys), ...other];
  });
  const heading = ['Action', 'Keys', ...(wasd ? ['With `--keys wasd`'] : [])];
  return `### ${usual.title}\n\n${[heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`;
}

export const TABLE = {
  'Classic Sokoban': sokoban,
  'Free play and the library': free,
  'The editor': editor,
  'Snake and Nuguri': arcade,
  'Shared screens': common,
};

export const contextsOf = (module: object) =>
  Object.values(module).filter((value) => isKeymap(value) || isKeymap(value?.vi));

export function keysPage(): string {
  const introduction = `# Keys

Made from the key table by \`npm run docs:keys\`. In the game, \`?\` shows the keys of the screen that you are on.

Letters work in either case, unless the capital is listed. Everywhere, Ctrl-C saves and exits, Ctrl-Z suspends and Ctrl-L
repaints.
`;
  const byTitle = (a: string, b: string) => (a < b ? -1 : 1);
  const chapters = Object.entries(TABLE).flatMap(([title, module]) => [
    `## ${title}\n`,
    ...contextsOf(module)
      .map(section)
      .sort((a, b) => b.length - a.length || byTitle(a, b)),
  ]);
  return [introduction, ...chapters].join('\n');
}
