import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  beginEnterprise,
  button,
  expectRunning,
  fill,
  go,
  releaseApi,
  releasesOf,
  rows,
  signIn,
} from '../support';
import { expect, test as base } from './support/fixtures';
import { buildWithStop, buildWithWebsite } from './support/next-program';
import { startNginx } from './support/nginx';
import { ENTERPRISE_API } from './support/site';

// One worker, so that the next program is built once.
base.describe.configure({ mode: 'default', timeout: 360_000 });

const test = base.extend<object, { next: string }>({
  next: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const scratch = await mkdtemp(join(tmpdir(), 'qmc-test-'));
      await use(await buildWithWebsite(scratch));
      await rm(scratch, { recursive: true });
    },
    { scope: 'worker', timeout: 360_000 },
  ],
});

const liveVersion = async (qmc) => (await releasesOf(qmc)).find(({ live }) => live).version;
const newestVersion = async (qmc) => (await releasesOf(qmc))[0].version;
const check = async (qmc) => JSON.parse(await qmc.succeed(['upgrade', 'check', '--json']));

/** Four users who list, add and change enterprises until told to end. With `waits`, they wait for a server that is away. */
async function beginLoad(qmc, { waits = false } = {}) {
  const token = await qmc.token();
  const [failures, written] = [[], new Map()];
  let [isOver, calls] = [false, 0];
  async function call(verb, body, key = randomUUID()) {
    const headers = {
      'Authentication-Token': token,
      'content-type': 'application/json',
      'Idempotency-Key': key,
    };
    const reply = await fetch(`${qmc.loopback}${ENTERPRISE_API}/${verb}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    })
      .then((response) => response.json())
      .catch((error) => ({ msg: String(error.cause ?? error) }));
    if (waits && reply.code === undefined && !isOver) return sleep(200).then(() => call(verb, body, key));
    calls += 1;
    if (reply.code !== 0) failures.push(`${verb}: ${reply.msg}`);
    return reply.data;
  }
  const users = [1, 2, 3, 4].map(async (user) => {
    for (let round = 0; !isOver; round += 1, await sleep(100)) {
      await call('selectList', { keyword: '示例' });
      const added = await call('add', { name: `负载示例${user}之${round}` });
      const changed =
        added && (await call('update', { id: added.id, version: 1, address: `第 ${round} 轮` }));
      if (changed) written.set(changed.name, changed.address);
    }
  });
  return async (sql) => {
    isOver = true;
    await Promise.all(users);
    const stored = await sql("select name, address from enterprise where name like '负载示例%'");
    expect(failures).toEqual([]);
    expect(stored.map(({ name, address }) => name + address).sort()).toEqual(
      [...written].map((pair) => pair.join('')).sort(),
    );
    expect(written.size).toBeGreaterThan(20);
    console.log(`${calls} calls, ${written.size} records added and changed`);
  };
}

async function fillWebsite(page, name, website) {
  const form = await beginEnterprise(page, name);
  await fill(form, { 网址: website });
  await button(form, '保存').click();
  await expect(form).toBeHidden();
}

test('two instances behind nginx take a new field, give it up and take it again, and no request fails', async ({
  page,
  next,
  sharedStore,
  siteOn,
}) => {
  const site = siteOn(await sharedStore());
  const pair = [await site.instance().start(), await site.instance().start()];
  const old = pair[0].command;
  const proxy = await startNginx('nginx.conf', pair);
  const nginx = Object.assign(site.instance(), { port: proxy.port });
  const replace = (instance, command) => Object.assign(instance, { command }).start();
  try {
    const v1 = await liveVersion(nginx);
    // As an operator's own choice, it stays until one promotes another.
    await releaseApi(nginx, 'promote', { version: v1 });
    const endLoad = await beginLoad(nginx);
    await signIn(page, nginx, '/enterprise/list');
    expect(await check(Object.assign(site.instance(), { command: next }))).toMatchObject({
      pending: ['enterprises-agencies-evaluators/900-website'],
      needsStop: false,
    });

    await replace(pair[0], next);
    const v2 = await newestVersion(nginx);
    await expect(releaseApi(pair[0], 'promote', { version: v2 })).rejects.toThrow('不接受 website');
    await replace(pair[1], next);
    await releaseApi(nginx, 'promote', { version: v2 });
    await expectRunning(page, v2);
    await fillWebsite(page, '有网址的示例公司', 'first.example.com');

    await releaseApi(nginx, 'rollback');
    await expectRunning(page, v1);
    for (const instance of pair) await replace(instance, old);
    const [record] = (await nginx.api(`${ENTERPRISE_API}/selectList`, { keyword: '有网址' })).content;
    expect(record).not.toHaveProperty('website');
    await nginx.api(`${ENTERPRISE_API}/update`, { id: record.id, version: 1, address: '退回期间改的地址' });

    for (const instance of pair) await replace(instance, next);
    await releaseApi(nginx, 'promote', { version: v2 });
    await expectRunning(page, v2);
    expect(
      (await nginx.api(`${ENTERPRISE_API}/selectList`, { keyword: 'first.example' })).content,
    ).toMatchObject([{ website: 'first.example.com', address: '退回期间改的地址' }]);
    await endLoad((statement) => site.sql(statement));

    await go(page, '/deploy');
    const servers = page.getByRole('region', { name: '服务器' });
    for (const { port } of pair)
      await expect(servers.getByRole('row', { name: `:${port} ` })).toContainText(/-b[\da-f]{10}/);
    await expect(servers.getByRole('cell', { name: /^(升级|退回)$/ })).toHaveText(['升级', '退回', '升级']);
    await expect(servers).toContainText(
      '不停机变更，可以直接退回enterprises-agencies-evaluators/900-website',
    );
  } finally {
    await proxy.stop();
  }
});

test('one SQLite server does the same under a user who is filling in a form, and sees no error', async ({
  page,
  next,
  install,
}) => {
  const qmc = await install().start();
  const old = qmc.command;
  const v1 = await liveVersion(qmc);
  await page.addInitScript(() => {
    const told =
      '.ant-notification-notice, .ant-message-error, .ant-alert-error, .problem, .release-line[data-tone=warning]';
    window.errors = [];
    new MutationObserver(() =>
      window.errors.push(...[...document.querySelectorAll(told)].map((each) => each.textContent)),
    ).observe(document, { childList: true, subtree: true });
  });
  await qmc.api('/api/qualityManage/enterprise/add', { name: '原有的示例公司' });
  await signIn(page, qmc, '/enterprise/list');
  const endLoad = await beginLoad(qmc, { waits: true });
  const reconnecting = page.getByRole('status').filter({ hasText: '正在重新连接' });

  /** The user does `work` while the server is away. */
  async function restart(command, work) {
    await qmc.stop();
    await expect(reconnecting).toBeVisible();
    await work();
    await Object.assign(qmc, { command }).start();
    await expect(reconnecting).toBeHidden();
  }
  async function restartUnderSave(command, name) {
    const form = await beginEnterprise(page, name);
    await restart(command, () => button(form, '保存').click());
    await expect(form).toBeHidden();
    expect(qmc.sql('select version from enterprise where name = ?', name)).toEqual([{ version: 1 }]);
  }

  // Even the form's code is yet to be fetched.
  await expect(rows(page).first()).toBeVisible();
  await restart(old, () => button(page, '新增企业').click());
  await button(page.getByRole('dialog'), '取消').click();

  await Object.assign(qmc, { command: next }).succeed(['upgrade', 'apply']);
  await restartUnderSave(next, '升级时保存的示例公司');
  const v2 = await newestVersion(qmc);
  await releaseApi(qmc, 'promote', { version: v2 });
  await page.getByRole('link', { name: '首页' }).first().click();
  await go(page, '/enterprise/list');
  await expectRunning(page, v2);
  await fillWebsite(page, '有网址的示例公司', 'first.example.com');

  // Nobody has rolled the remote back, so the older server falls back from it.
  await restart(old, () => undefined);
  expect(qmc.server.output).toContain(`users get enterprises-agencies-evaluators ${v1}, because ${v2}`);
  expect(await check(qmc)).toEqual({
    pending: [],
    needsStop: false,
    newer: ['enterprises-agencies-evaluators/900-website'],
  });
  await expectRunning(page, v1);
  await restartUnderSave(next, '再次升级时保存的示例公司');
  await go(page, '/audit/dashboard');
  await go(page, '/enterprise/list?keyword=first.example');
  await expectRunning(page, v2);
  await expect(rows(page)).toHaveText([/有网址的示例公司/]);
  await endLoad((statement) => qmc.sql(statement));
  expect(await page.evaluate(() => [...new Set(window.errors)])).toEqual([]);
});

test('a migration that needs a stop is refused beside a live server, before anything changes', async ({
  install,
  scratch,
}) => {
  const qmc = await install().start();
  const next = Object.assign(install(), { dataDir: qmc.dataDir, command: await buildWithStop(scratch) });
  const schema = () => [qmc.sql('select sql from sqlite_schema'), qmc.sql('select id from schema_migration')];
  const before = schema();
  expect(await check(next)).toMatchObject({ pending: { length: 2 }, needsStop: true });
  expect(await next.succeed(['upgrade', 'check'])).toMatch(
    /900-website +compatible\n.*901-stop +needs a stop\nStop every/,
  );
  await expect(next.start()).rejects.toThrow('901-stop needs a stop; stop every one first');
  expect(schema()).toEqual(before);

  await qmc.stop();
  expect(await next.succeed(['upgrade', 'apply'])).toContain('Its backup from before is');
  await expect(qmc.start()).rejects.toThrow('written by a newer qmc');
});
