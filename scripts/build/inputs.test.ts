import { beforeEach, describe, expect, test } from '@jest/globals';
import { useRepository } from '../testing/repository';
import { remotes, ROOT } from '../workspace';
import { webHash } from './inputs';
import { readLockFile } from './locked-packages';

describe('in this checkout', () => {
  const lock = readLockFile(ROOT);
  const before = new Map(remotes().map((remote) => [remote, webHash(remote, lock)]));

  test.each([
    ['unpdf', []],
    ['kysely', []],
    ['sharp', []],
    ['jest', []],
    ['axios', []],
    ['@types/react', []],
    ['pdfjs-dist', ['magazines-certificates']],
    ['prosemirror-view', ['notices-banners']],
    ...['antd', 'webpack', 'enhanced-resolve', 'swc-loader', '@swc/core', 'tsx'].map((name) => [
      name,
      remotes(),
    ]),
  ])('another %s gives new versions to %j', (name, expected) => {
    const keys = Object.keys(lock.packages).filter((key) => key.startsWith(`${name}@`));
    expect(keys).not.toEqual([]);
    const others = keys.map((key) => [key, { ...lock.packages[key], resolution: 'another' }]);
    const next = { ...lock, packages: { ...lock.packages, ...Object.fromEntries(others) } };
    expect(remotes().filter((remote) => webHash(remote, next) !== before.get(remote))).toEqual(expected);
  });
});

describe('in a small workspace', () => {
  const repository = useRepository();
  const manifest = (more = {}) => JSON.stringify({ exports: { '.': './src/index.ts' }, ...more });
  let lock;
  const hashes = () => ['one', 'two'].map((app) => [app, webHash(app, lock, repository.root)]);
  function changedBy(change) {
    const before = Object.fromEntries(hashes());
    change();
    return hashes().flatMap(([app, hash]) => (hash === before[app] ? [] : app));
  }
  function lockAs(folder, name, version, snapshot = {}, key = `${name}@${version}`) {
    lock.importers[folder] = {
      dependencies: { ...lock.importers[folder]?.dependencies, [name]: { version } },
    };
    lock.packages[key.replace(/\(.*/, '')] ??= { resolution: {} };
    lock.snapshots[key] = snapshot;
  }

  beforeEach(() => {
    lock = { importers: {}, packages: {}, snapshots: {} };
    repository.write({
      'packages/federation/package.json': manifest(),
      'packages/federation/src/build/index.ts': "resolveTool('loader');",
      'packages/ui/package.json': manifest(),
      'packages/ui/src/index.ts': "export * from './chart'; import(`./locales/${name}.ts`);",
      'packages/ui/src/chart.tsx': "import { draw } from '@scope/charts/draw';",
      'packages/ui/src/locales/zh.ts': '',
      'apps/one/package.json': manifest(),
      'apps/one/web/a.tsx': "import type { Row } from 'rows';\nimport '@qmc/ui'; import '../contract';",
      'apps/one/contract/index.ts': '',
      'apps/one/server/index.ts': "import 'rows';",
      'apps/two/package.json': manifest(),
      'apps/two/web/a.tsx': "new URL('fonts/song.woff', import.meta.url);",
    });
    lockAs('packages/federation', 'loader', '1.0.0');
    lockAs('packages/ui', '@scope/charts', '1.0.0');
    lockAs('apps/one', 'rows', '1.0.0');
    lockAs('apps/two', 'fonts', '1.0.0');
  });

  test.each([
    ['packages/federation', 'loader', '2.0.0', ['one', 'two']],
    ['packages/ui', '@scope/charts', '2.0.0', ['one']],
    ['packages/ui', '@scope/charts', '1.0.0(patch_hash=abc)', ['one']],
    ['apps/two', 'fonts', '2.0.0', ['two']],
    ['apps/one', 'fonts', '2.0.0', []],
    ['apps/one', 'rows', '2.0.0', []],
  ])('%s moving to %s %s changes %j', (folder, name, version, expected) => {
    expect(changedBy(() => lockAs(folder, name, version))).toEqual(expected);
  });

  test("a library's optional peer counts, under an alias too, and a tool's does not", () => {
    function usePeer(version) {
      const snapshot = { optionalDependencies: { peer: `real@${version}` } };
      lockAs('apps/one', 'real', version);
      lockAs('apps/two', 'fonts', `1.0.0(real@${version})`, snapshot);
      lockAs('packages/federation', 'loader', `1.0.0(real@${version})`, snapshot);
    }
    for (const key of ['fonts@1.0.0', 'loader@1.0.0'])
      lock.packages[key].peerDependenciesMeta = { peer: { optional: true } };
    usePeer('1.0.0');
    expect(changedBy(() => usePeer('2.0.0'))).toEqual(['two']);
  });

  test.each([
    ['packages/ui/src/chart.tsx', '', ['one']],
    ['packages/ui/src/locales/en.ts', '', ['one']],
    ['apps/one/contract/index.ts', 'changed', ['one']],
    ['apps/one/server/index.ts', '', []],
    ['packages/ui/package.json', manifest({ sideEffects: false }), ['one']],
    ['packages/ui/package.json', manifest({ dependencies: { unused: '1' } }), []],
  ])('writing %s as %j changes %j', (file, text, expected) => {
    expect(changedBy(() => repository.write({ [file]: text }))).toEqual(expected);
  });

  test('a lock file that lacks a needed package is refused', () => {
    delete lock.snapshots['fonts@1.0.0'];
    expect(hashes).toThrow('pnpm-lock.yaml needs fonts@1.0.0, but has no entry for it');
  });
});
