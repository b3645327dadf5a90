import { expect, test } from '@jest/globals';
import { folderCycles } from './folder-cycles';

const cyclesOf = (...imports) =>
  folderCycles(
    imports.map((each) => {
      const [source, resolved] = each.split(' > ').map((file) => `apps/${file}`);
      return { source, dependencies: [{ resolved }] };
    }),
  );

test('folders that import each other are a cycle, though no two files do', () => {
  expect(cyclesOf('a/x/one.ts > a/y/deep/two.ts', 'a/y/three.ts > a/x/four.ts')).toEqual([
    'apps/a/x/ → apps/a/y/ → apps/a/x/',
    'apps/a/y/ → apps/a/x/ → apps/a/y/',
  ]);
});

test('a cycle through a file beside the folders is found', () => {
  expect(cyclesOf('a/x/one.ts > a/options.ts', 'a/options.ts > a/x/two.ts')).toEqual([
    'apps/a/x/ → apps/a/options.ts → apps/a/x/',
  ]);
});

test('an index above its features, tests, and the contracts of two apps make no cycle', () => {
  expect(
    cyclesOf(
      'a/index.ts > a/x/one.ts',
      'a/x/one.ts > a/tables.ts',
      'a/x/one.ts > a/y/two.ts',
      'a/y/two.test.ts > a/x/one.ts',
      'a/server/one.ts > b/contract/index.ts',
      'b/server/one.ts > a/contract/index.ts',
    ),
  ).toEqual([]);
});
