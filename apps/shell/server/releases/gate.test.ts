import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { PROVIDED, registryOf, useServer } from '@qmc/testing';

const server = useServer();
const { call, must, publish, live, goLive, addPage, assigned, summary, startWith, signIn } =
  registryOf(server);
const ENTERPRISE = '/api/qualityManage/enterprise';
const uses = (verb, ...input) => ({ operations: [{ method: 'POST', path: `${ENTERPRISE}/${verb}`, input }] });

const LACKS = [
  [{ hostInterface: '^1.3.0' }, 'the host interface ^1.3.0, and the shell has 1.2.0'],
  [
    { imports: { '@qmc/shared/host': ['useTab', 'useFuture'] } },
    'the host interface does not export useFuture',
  ],
  [{ shared: { react: '^18.0.0' } }, 'the shared library react ^18.0.0, and the shell has 19.3.0'],
  [{ shared: { 'antd/es/future': '^6.0.0' } }, 'does not provide the shared library antd/es/future'],
  [{ shared: { constructor: '^1.0.0' } }, 'does not provide the shared library constructor'],
  [{ imports: { react: ['useFuture'] } }, 'the shared library react does not export useFuture'],
  [uses('fly'), `no operation POST ${ENTERPRISE}/fly`],
  [uses('add', 'name', 'fax', 'fax.area'), /add does not take fax$/],
  [uses('selectList', 'filters', 'filters.region', 'filters.fax'), /does not take filters.fax$/],
  [
    uses('selectList', 'sort', 'sort.field', 'sort.field=name', 'sort.field=fax'),
    /does not take sort.field=fax$/,
  ],
  [uses('update', 'id', 'name'), 'update requires version'],
  [{ permissions: ['enterprise:view', 'enterprise:fly'] }, /no permission enterprise:fly$/],
];

test('whatever a release lacks is named, whichever way it would reach users', async () => {
  await goLive('0');
  const operator = await signIn('wu', ['operations']);
  for (const [index, [needs, named]] of LACKS.entries()) {
    const version = `v${index}`;
    await publish(version, undefined, needs);
    const replies = [
      await call('promote', { version }),
      await call('rollback', { to: version }),
      await call('startCanary', { version, percent: 100 }),
      await call('startPreview', { version }, operator),
    ];
    for (const { status, msgEn } of replies) {
      expect(status).toBe(409);
      expect(msgEn).toMatch(named);
    }
    expect((await must('check', { version })).problems).toHaveLength(1);
  }
  expect(await live(operator)).toBe('0');
});

test('a release that uses less than the server offers passes', async () => {
  await publish('1', undefined, { ...uses('add', 'name', 'address'), permissions: ['enterprise:add'] });
  expect((await must('promote', { version: '1' })).warnings).toEqual([]);
});

test('a missing screen stops a promotion, only warns on a rollback, and then hides its menu entry', async () => {
  const hidden = async () => {
    const { topMenus } = (await server.admin.get('/api/user/console')).data;
    const { pages } = await server.admin.data('/api/user/search', { keyword: '示例Report' });
    return [topMenus[0].systemrightList.find(({ id }) => id === 'Report').hidden, pages.length];
  };
  await goLive('1');
  await publish('2', undefined, { screens: ['List', 'Report'] });
  await must('promote', { version: '2' });
  await addPage('Report');
  expect(await hidden()).toEqual([false, 1]);

  await publish('3');
  expect((await call('promote', { version: '3' })).msg).toContain(
    '菜单“示例Report”（/Report）指向的页面 Report',
  );
  expect(await must('rollback')).toMatchObject({ version: '1', warnings: [{ kind: 'screen' }] });
  expect(await hidden()).toEqual([true, 0]);
});

test('a release whose stored files are lost or altered is refused, until it is published again', async () => {
  await goLive('1', '2');
  const releases = join(server.location.dataDir, 'releases/demo');
  const entry = join(
    releases,
    (await readdir(releases)).find((name) => name.startsWith('1.')),
    'remoteEntry.js',
  );
  for (const damage of [
    () => writeFile(entry, '/* x */'),
    () => writeFile(`${entry}.gz`, gzipSync('/* x */')),
    () => writeFile(`${entry}.br`, 'not brotli'),
    () => rm(entry),
  ]) {
    await publish('1');
    await damage();
    expect((await call('rollback')).msgEn).toContain('remoteEntry.js is missing or altered');
  }
  expect((await summary('1')).problems).toMatchObject([{ kind: 'files' }]);
  await publish('1');
  expect((await must('rollback')).version).toBe('1');
});

test('browsers fall back past a last good release that no longer passes, and a rollback to it is refused', async () => {
  await goLive('1');
  await publish('2', undefined, { imports: { '@qmc/shared/host': ['useTab'] } });
  await must('promote', { version: '2' });
  await goLive('3');
  expect((await assigned()).fallbacks).toMatchObject([{ version: '2' }, { version: '1' }]);

  await startWith('b1', { provided: { ...PROVIDED, '@qmc/shared/host': { version: '1.2.0', exports: [] } } });
  expect((await assigned()).fallbacks).toMatchObject([{ version: '1' }]);
  expect((await call('rollback')).msgEn).toMatch(/demo 2 does not pass.*useTab/);
});

test('a canary that an upgrade leaves behind is flagged', async () => {
  await goLive('1');
  await publish('2', undefined, { imports: { '@qmc/shared/host': ['useTab'] } });
  await must('startCanary', { version: '2', percent: 5 });
  const provided = { ...PROVIDED, '@qmc/shared/host': { version: '1.2.0', exports: [] } };
  expect((await startWith('b1', { provided })).join()).toContain(
    'users get demo 1, because 2 no longer passes the gate',
  );
});
