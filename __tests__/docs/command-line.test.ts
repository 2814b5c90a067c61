import fs from 'node:fs';
import path from 'node:path';
import { COMMANDS } from '../../src/hosts/cli/commands';
import { type OptionName, optionOf } from '../../src/hosts/cli/options';
import { en } from '../../src/shell/text/en';
import { sokoban } from '../support/program';
import { tempFolder } from '../support/screen';

const page = fs.readFileSync(path.join(__dirname, '../../docs/command-line.md'), 'utf8');

test('the page has a row for every command, and names every flag', () => {
  for (const command of Object.keys(COMMANDS)) expect(page).toMatch(new RegExp(`^\\| \`\\[?${command}\\b`, 'm'));
  for (const name of Object.keys(en.cli.options)) expect(page).toContain(`\`${optionOf(name as OptionName, en).long}`);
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
