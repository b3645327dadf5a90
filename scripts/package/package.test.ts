import { readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { appFolder, apps, readPackage, ROOT } from '../workspace';
import { licenceNotices } from './licences';

let root;
beforeEach(async () => void (root = await mkdtemp(join(tmpdir(), 'qmc-test-'))));
afterEach(() => rm(root, { recursive: true }));

async function addPackage(path, manifest, files = {}) {
  await mkdir(join(root, path), { recursive: true });
  const all = { ...files, 'package.json': JSON.stringify({ version: '1.0.0', ...manifest }) };
  for (const [name, text] of Object.entries(all)) await writeFile(join(root, path, name), text);
}

// npm reads neither pnpm's catalog nor its lock file.
test.each(Object.entries(readPackage(ROOT).dependencies))(
  'the package pins %s to the one version that the tests run',
  (name, version) => {
    const lock = readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8');
    const locked = [...lock.matchAll(new RegExp(`^  '?${name}@([\\d.]+)`, 'gm'))].map((match) => match[1]);
    expect([...new Set(locked)]).toEqual([version]);
  },
);

test('notices follow dependencies to any depth, and leave out what only development uses', async () => {
  await addPackage('.', { name: '@qmc/app', dependencies: { a: '1' }, devDependencies: { tool: '1' } });
  await addPackage('node_modules/tool', { name: 'tool' }, { LICENSE: 'Of the tool' });
  await addPackage(
    'node_modules/a',
    { name: 'a', dependencies: { b: '1', bare: '1' }, optionalDependencies: { absent: '1' } },
    { 'license.md': 'Same text', NOTICE: 'Keep this' },
  );
  await addPackage(
    'node_modules/a/node_modules/b',
    { name: 'b', dependencies: { a: '1' } },
    { COPYING: 'Of b' },
  );
  await addPackage('node_modules/bare', { name: 'bare', license: 'ISC', author: { name: 'Example' } });
  expect(
    licenceNotices([root])
      .split(/\n+=+\n/)
      .slice(1),
  ).toEqual([
    'a 1.0.0\n\nKeep this\n\nSame text',
    'b 1.0.0\n\nOf b',
    'bare 1.0.0\n\nPublished without a licence file. Its package.json declares "ISC", by Example.\n',
  ]);
});

test('a dependency that is not installed stops the packing', async () => {
  await addPackage('.', { name: '@qmc/app', dependencies: { 'not-installed': '1' } });
  expect(() => licenceNotices([root])).toThrow('@qmc/app needs not-installed, which is not installed');
});

test('the notices cover the server, the shell and the remotes, and each library names a licence', () => {
  const notices = licenceNotices(apps().map(appFolder));
  for (const name of [
    'fastify',
    'pg',
    'react',
    'antd',
    'pdfjs-dist',
    '@module-federation/runtime',
    'webpack',
  ])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(notices).toContain('SIL OPEN FONT LICENSE');
  expect(notices).not.toContain('declares "no licence"');
});
