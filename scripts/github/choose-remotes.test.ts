import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { useRepository } from '../testing/repository';
import { remotes, ROOT } from '../workspace';

const repository = useRepository();
const app = (name) => ({
  [`apps/${name}/package.json`]: '{"version": "1.4.0"}',
  [`apps/${name}/web/a.tsx`]: name,
});

/** The releases, or the message of a refusal. */
function choose(env, cwd = repository.root) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(ROOT, 'scripts/github/choose-remotes.js')],
    {
      cwd,
      env: { PATH: process.env.PATH, EVENT: 'push', RUN_NUMBER: '7', ...env },
      encoding: 'utf8',
    },
  );
  return status === 0 ? JSON.parse(/^releases=(.*)\n$/.exec(stdout)[1]) : stdout + stderr;
}
const pushedSince = (BEFORE, cwd?) => choose({ BEFORE }, cwd).map(({ remote }) => remote);
const dispatch = (REMOTE, VERSION = '') => choose({ EVENT: 'workflow_dispatch', REMOTE, VERSION });

let start;
beforeEach(() => {
  start = repository.commit({
    ...app('shell'),
    ...app('logs'),
    ...app('logs-more'),
    'apps/server/package.json': '{}',
  });
});

test('a push publishes the remotes that any of its commits changed, new ones included', () => {
  repository.commit({ 'apps/logs-more/contract/说明.ts': '' });
  repository.commit(app('courses'));
  expect(choose({ BEFORE: start })).toEqual([
    { remote: 'courses', version: '1.4.0-r7' },
    { remote: 'logs-more', version: '1.4.0-r7' },
  ]);
});

test('the shell, the server, a package and a removed remote publish nothing', () => {
  repository.git('rm', '-r', 'apps/logs');
  repository.commit({ 'apps/shell/web/b.tsx': '', 'apps/server/a.ts': '', 'packages/ui/a.ts': '' });
  expect(pushedSince(start)).toEqual([]);
});

test('a file that moves changes both remotes', () => {
  repository.commit({ 'apps/logs/web/b.tsx': 'moves' });
  const before = repository.git('rev-parse', 'HEAD');
  repository.git('mv', 'apps/logs/web/b.tsx', 'apps/logs-more/web/b.tsx');
  repository.commit();
  expect(pushedSince(before)).toEqual(['logs', 'logs-more']);
});

test('the first push publishes every remote that the build knows', () => {
  expect(pushedSince('0'.repeat(40), ROOT)).toEqual(remotes());
});

test('a push from an unknown commit is refused', () => {
  expect(choose({ BEFORE: 'a'.repeat(40) })).toContain('run this workflow by hand');
  expect(choose({ BEFORE: '--help' })).toContain('BEFORE must be');
});

test('a run by hand publishes the chosen remote alone', () => {
  expect(dispatch('logs')).toEqual([{ remote: 'logs', version: '1.4.0-r7' }]);
  expect(dispatch(' logs ', '2.0.0 ')).toEqual([{ remote: 'logs', version: '2.0.0' }]);
});

test.each(['', 'shell', 'server', '../logs', 'logs; true'])('%j cannot be chosen', (name) => {
  expect(dispatch(name)).toBe(`${JSON.stringify(name)} is not a remote; there are logs, logs-more\n`);
});

test.each(['1 2', '--out', '1\nreleases=[]', '9'.repeat(65)])('%j is refused as a version', (version) => {
  expect(dispatch('logs', version)).toMatch(/^".*" is not a version/);
});

test('every remote has an owner', () => {
  const owners = readFileSync(join(ROOT, '.github/CODEOWNERS'), 'utf8');
  expect(remotes().filter((remote) => !new RegExp(`^/apps/${remote}/ +@`, 'm').test(owners))).toEqual([]);
});
