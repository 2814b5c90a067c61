import fs from 'node:fs';
import path from 'node:path';
import { GAMES } from '../../src/games';
import { buildProgram } from '../../src/hosts/cli/program';
import { IN_ENGLISH } from '../../src/shell/text/catalogue';
import { sokoban } from '../support/program';
import { tempFolder } from '../support/screen';

const page = fs.readFileSync(path.join(__dirname, '../../docs/command-line.md'), 'utf8');

test('the page has a row for every command, and names every flag', () => {
  const program = buildProgram(GAMES, IN_ENGLISH);
  for (const command of program.commands) expect(page).toMatch(new RegExp(`^\\| \`\\[?${command.name()}\\b`, 'm'));
  const options = [program, ...program.commands].flatMap((command) => command.createHelp().visibleOptions(command));
  for (const { long } of options) expect(page).toContain(`\`${long}`);
});

test('each example prints what the page shows', () => {
  const folder = tempFolder();
  const sessions = [...page.matchAll(/```console\n([^]*?)```/g)].map(([, session]) => session).join('');
  const examples = sessions.split(/^\$ /m).slice(1);
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    const [, keys = '', args, file, shown] =
      /^(?:printf '(.*)'(?: \| )?)?(?:sokoban (.*?))?(?: > (\S+))?\n([^]*)$/.exec(example)!;
    const input = keys.replaceAll('\\n', '\n');
    const { status, stdout } = args ? sokoban(folder, args.split(' '), input) : { status: 0, stdout: input };
    if (file) fs.writeFileSync(path.join(folder, file), stdout);
    expect({ args, status, printed: file ? '' : stdout }).toEqual({ args, status: 0, printed: shown });
  }
});
