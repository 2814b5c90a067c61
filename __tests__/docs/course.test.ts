import fs from 'node:fs';
import path from 'node:path';

const read = (file: string) => fs.readFileSync(path.join(__dirname, '../../docs', file), 'utf8');

const page = read('course.md');
const files = Object.fromEntries([...page.matchAll(/^\[(.+)\]: (.+)$/gm)].map(([, label, file]) => [label, file]));
const rows = page.split('\n').filter((line) => /^\| (?!Requirement|-)/.test(line));

test.each(rows.map((row) => /\| \[(.+)\]\[(.+)\] +\|/.exec(row)?.slice(1) ?? [row, '']))(
  'the course page names a test that exists: %s',
  (name, label) => {
    const titles = [...read(files[label]).matchAll(/(?:\btest|\))\(\s*(['"])(.+?)\1,/g)].map(([, , title]) => title);
    expect(titles).toContain(name);
  },
);
