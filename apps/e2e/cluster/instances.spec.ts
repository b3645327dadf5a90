import pg from 'pg';
import { beginEnterprise, button, rows, signIn } from '../support/actions';
import { demoVersions, expectRunning, releaseApi } from '../support/releases';
import { expect, test } from './support/fixtures';
import { beginImport, enterpriseFile } from './support/imports';
import { Wire } from './support/network';
import { ENTERPRISE_API } from './support/site';
import type { Site } from './support/site';
import { formOf } from '../support/upload-form';

const MANY = 2500;
// A lease has to run out first.
const TAKEOVER = { timeout: 120_000 };

/** Holds one of the product's named locks, so that a test can stop the instances at a known point. */
async function holdLock(site: Site, name: string) {
  const client = new pg.Client(site.env.QMC_DATABASE_URL).on('error', () => undefined);
  await client.connect();
  await client.query('select pg_advisory_lock(hashtextextended($1, 0))', [name]);
  const waiting = () => site.count("pg_locks where locktype = 'advisory' and not granted");
  return {
    awaitedBy: (count: number) => expect.poll(waiting, { timeout: 60_000 }).toBe(count),
    letThrough: () =>
      client.query(
        'select pg_advisory_unlock(key), pg_advisory_lock(key) from hashtextextended($1, 0) as key',
        [name],
      ),
    release: () => client.end(),
  };
}

/** Begins an import, and holds it up once its first batch is written. */
async function importHalfway(site: Site, qmc, first: number) {
  const lock = await holdLock(site, 'records');
  const { detail } = await beginImport(qmc, enterpriseFile(first, MANY));
  await lock.awaitedBy(1);
  await lock.letThrough();
  await lock.awaitedBy(1);
  expect(await detail(qmc)).toMatchObject({ state: 'writing', rowsDone: 400 });
  return { lock, detail };
}

const FINISHED = {
  state: 'done',
  resumed: true,
  counts: { created: MANY, updated: 0, unchanged: 0, rejected: 0 },
};

test('two instances that start together on an empty store set it up once, and a third that shares less is told so', async ({
  sharedStore,
  siteOn,
  seaweed,
}) => {
  const site = siteOn(await sharedStore());
  const lock = await holdLock(site, 'migrations');
  const starting = Promise.all([site.instance().start(), site.instance().start()]);
  await lock.awaitedBy(2);
  await lock.release();
  const pair = await starting;
  expect(await site.sql('select login from account')).toEqual([{ login: 'admin' }]);
  expect(await site.count("release_event where kind = 'publish'")).toBe(await site.count('release'));
  for (const qmc of pair)
    expect(await qmc.api(`${ENTERPRISE_API}/selectList`)).toMatchObject({ totalElements: 0 });

  const otherKey = site.instance({ QMC_SECRET_KEY: 'another key, of thirty-two characters' });
  const otherFiles = site.instance({ QMC_S3_BUCKET: (await seaweed.newBucket()).bucket }, true);
  await expect(otherKey.start()).rejects.toThrow('with another secret key; give all the same QMC_SECRET_KEY');
  await expect(otherFiles.start()).rejects.toThrow(
    'with other stored files; give all the same QMC_S3_ settings',
  );
  await site.stop();
  await otherKey.start();
});

test('a captcha, a session, a file and the count of wrong passwords hold on both instances', async ({
  demo,
  pair: [one, two],
  request,
}) => {
  const login = async (shownBy, sentTo, longinName, passWord) => {
    await request.post(`${shownBy.loopback}/api/code/getVerify`);
    const [{ answer }] = await demo.sql('select answer from captcha order by id desc limit 1');
    return request.post(`${sentTo.loopback}/api/user/login`, {
      form: { longinName, passWord, code: answer },
    });
  };
  expect((await login(one, two, 'clerk', demo.passwordOf('clerk'))).status()).toBe(200);
  const headers = {
    token: (await request.storageState()).cookies.find(({ name }) => name === 'TOEKN').value,
  };
  const call = async (qmc, path, options = {}) =>
    (await request.post(qmc.loopback + path, { headers, ...options })).json();
  const { data: added } = await call(one, `${ENTERPRISE_API}/add`, { data: { name: '两处登录示例公司' } });
  const { data: file } = await call(two, `${ENTERPRISE_API}/attach`, {
    multipart: formOf('说明.txt', '示例内容', { id: added.id }),
  });
  expect(await (await request.get(`${one.loopback}${ENTERPRISE_API}/file/${file.id}`)).text()).toBe(
    '示例内容',
  );
  await call(one, '/api/user/logout');
  expect(await call(two, `${ENTERPRISE_API}/selectList`)).toMatchObject({ code: 401 });

  const statuses = [];
  for (const qmc of [one, two, one, two, one, two])
    statuses.push((await login(one, qmc, 'nobody', 'wrong-password')).status());
  expect(statuses).toEqual([422, 422, 422, 422, 422, 429]);
});

test('a browser on one instance, and one behind nginx, follow a rollback and a promotion on the other', async ({
  page,
  colleague,
  pair: [one, two],
  nginxWith,
}) => {
  const [v1, v2] = await demoVersions(one);
  const nginx = await nginxWith('nginx.conf');
  const frames = [];
  colleague.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
  await signIn(page, two, '/enterprise/list');
  await signIn(colleague, nginx, '/enterprise/list', 'clerk');
  for (const each of [page, colleague]) await expectRunning(each, v2);
  await releaseApi(one, 'rollback');
  for (const each of [page, colleague]) await expectRunning(each, v1);
  await releaseApi(one, 'promote', { version: v2 });
  for (const each of [page, colleague]) await expectRunning(each, v2);
  await expect.poll(() => new Set(frames).size).toBeGreaterThan(1);
});

test('a notice whose time has come is published once, though both instances find it due', async ({
  demo,
  pair,
}) => {
  const [{ id }] = await demo.sql('select id from notice where scheduled_at is not null');
  const lock = await holdLock(demo, 'records');
  await demo.sql("update notice set scheduled_at = '2020-01-01 00:00' where id = $1", id);
  await lock.awaitedBy(pair.length);
  await lock.release();
  await demo.stop();
  expect(await demo.count(`record_history where record_id = '${id}' and action = 'publish'`)).toBe(1);
});

test('an instance is killed in mid-import, and the other finishes it while nginx goes on serving', async ({
  demo,
  pair: [one, two],
  nginxWith,
}) => {
  const nginx = await nginxWith('nginx.conf');
  const before = await demo.count('enterprise');
  // So that it is certain which one has the job.
  await two.stop();
  const { lock, detail } = await importHalfway(demo, one, 0);
  await two.start();
  await one.server.stop('SIGKILL');
  await lock.release();
  await expect.poll(() => detail(nginx), TAKEOVER).toMatchObject(FINISHED);
  expect(await demo.count('enterprise')).toBe(before + MANY);
});

test('while PostgreSQL is down, users are told so; then the service and an import go on by themselves', async ({
  demo,
  page,
  pair,
  postgres,
  nginxWith,
}) => {
  const nginx = await nginxWith('nginx.conf');
  await signIn(page, nginx, '/enterprise/list');
  const form = await beginEnterprise(page, '数据库重启示例公司');
  const before = await demo.count('enterprise');
  const { detail } = await importHalfway(demo, nginx, MANY);

  postgres.stop();
  try {
    for (const qmc of [...pair, nginx])
      expect(await (await qmc.post(`${ENTERPRISE_API}/selectList`)).json()).toMatchObject({
        code: 503,
        msgEn: expect.stringContaining('The database cannot be reached'),
      });
    await button(form, '保存').click();
    await expect(page.getByText('暂时连不上数据库').first()).toBeVisible();
  } finally {
    postgres.start();
  }

  await button(form, '保存').click();
  await expect(rows(page).filter({ hasText: '数据库重启示例公司' })).toHaveCount(1);
  await expect.poll(() => detail(nginx), TAKEOVER).toMatchObject(FINISHED);
  expect(await demo.count('enterprise')).toBe(before + MANY + 1);
  expect(pair.map(({ server }) => server.running)).toEqual([true, true]);
});

test('an upload whose commit went through keeps its file, though the answer was lost', async ({ demo }) => {
  const url = new URL(demo.env.QMC_DATABASE_URL);
  const wire = await new Wire(Number(url.port)).open();
  url.port = String(wire.port);
  const qmc = await demo.instance({ QMC_DATABASE_URL: url.href }).start();
  const { id } = await qmc.api(`${ENTERPRISE_API}/add`, { name: '应答丢失示例公司' });
  wire.loses = (answer) => answer.includes('COMMIT') && wire.sent.includes('insert into "upload"');
  const reply = await qmc.post(`${ENTERPRISE_API}/attach`, formOf('说明.txt', '示例内容', { id }));
  wire.loses = () => false;
  expect(await reply.json()).toMatchObject({ code: 503, msg: expect.stringContaining('核对是否已存上') });

  const [file] = await qmc.api(`${ENTERPRISE_API}/selectFiles`, { id });
  const headers = { 'Authentication-Token': await qmc.token() };
  expect(await (await fetch(`${qmc.loopback}${ENTERPRISE_API}/file/${file.id}`, { headers })).text()).toBe(
    '示例内容',
  );
  await qmc.stop();
  wire.cut();
});
