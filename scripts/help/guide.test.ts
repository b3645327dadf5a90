import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../workspace';
import { anchorOf, buildGuide } from './guide';

const filesLike = (...patterns) =>
  execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard', ...patterns], {
    cwd: ROOT,
    encoding: 'utf8',
  })
    .split('\n')
    .filter((file) => file && existsSync(join(ROOT, file)));
const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const proseOf = (file) => read(file).replace(/^ *```[^]*?```/gm, '');

const guide = buildGuide();

test("each screen's help leads to a section of the guide, and no other is named", () => {
  const ofRemotes = filesLike('apps/*.screen.tsx').map(
    (file) =>
      `${file.split('/')[1]}/${basename(file, '.screen.tsx').replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())}`,
  );
  const ofShell = [...read('apps/shell/web/remotes/shell-screens.ts').matchAll(/\[\s*'(\w+)'/g)].map(
    ([, name]) => `shell/${name}`,
  );
  const screens = JSON.parse(String(guide.get('screens.json')));
  expect(Object.keys(screens).sort()).toEqual([...ofRemotes, ...ofShell].sort());
  for (const [page, anchor] of Object.values(screens).map((address) =>
    decodeURIComponent(address).split('#'),
  ))
    expect(String(guide.get(page))).toContain(anchor ? `id="${anchor}"` : '<h1');
});

test("the guide's pages link only to each other and to their pictures, and all are in its contents", () => {
  const pages = [...guide].filter(([name]) => name.endsWith('.html'));
  const targets = pages.flatMap(([, html]) =>
    [...String(html).matchAll(/<a[^>]* href="(?:\/help\/)?([^"#]+)/g)].map(([, file]) => file),
  );
  expect([...new Set(targets)].sort()).toEqual(
    [...guide.keys()].filter((name) => !/\.js(on)?$|^search/.test(name)).sort(),
  );
});

test('every label that the guide sets in bold is on some screen', () => {
  // With the tests, which click the labels that a screen puts together.
  const sources = filesLike('apps/*.ts', 'apps/*.tsx', 'packages/*.ts', 'packages/*.tsx').map(read).join();
  // A kit puts these verbs before a record's label.
  const isLabel = (text) => sources.includes(text) || sources.includes(`'${text.replace(/^新增/, '')}'`);
  const bold = filesLike('docs/staff/*.md').flatMap((file) =>
    [...proseOf(file).matchAll(/\*\*(.+?)\*\*/g)].map(([, text]) => text),
  );
  expect(bold.length).toBeGreaterThan(100);
  // What ends in a full stop, or is as long as a sentence, is stressed and no label.
  expect(bold.filter((text) => !text.endsWith('。') && text.length < 9 && !isLabel(text))).toEqual([]);
});

test('every link in the manual leads to a file and a heading that exist', () => {
  const broken = filesLike('*.md', ':!scripts/new-remote').flatMap((file) =>
    [...proseOf(file).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(file), path) : file;
      const headings = () => [...proseOf(target).matchAll(/^#+ (.+)/gm)].map(([, text]) => anchorOf(text));
      return existsSync(join(ROOT, target)) && (!anchor || headings().includes(anchor))
        ? []
        : `${file}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test('the English pages hold at most 18,000 words', () => {
  const words = filesLike('README.md', 'docs/*.md', ':!docs/staff').flatMap((file) =>
    read(file).split(/\s+/),
  );
  expect(words.filter((word) => /[\p{L}\p{N}]/u.test(word)).length).toBeLessThanOrEqual(18_000);
});
