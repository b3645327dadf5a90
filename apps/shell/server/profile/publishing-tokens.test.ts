import { beforeEach, expect, test } from '@jest/globals';
import { registered } from '@qmc/server-kit';
import { archiveOf, modules, releaseOf, useServer } from '@qmc/testing';
import { recordProgram } from '../releases/programs';

const server = useServer();
const PASSWORD = 'correct horse';
const TOKENS = '/api/user/tokens';
const RELEASE = '/api/systemManage/release';

async function publish(client, remote, version) {
  const release = releaseOf(remote, version);
  return client.post(`${RELEASE}/publish`, await archiveOf(release), {
    'content-type': 'application/octet-stream',
  });
}
async function signedIn(login, roles) {
  await server.addAccount(login, { password: PASSWORD, roles });
  const browser = server.browser();
  await browser.signIn(login, PASSWORD);
  return browser;
}
const ask = (browser, more) => browser.post(`${TOKENS}/add`, { name: '发布', days: 30, ...more });
async function tokenOf(browser, more) {
  const client = server.visitor;
  client.token = (await ask(browser, more)).data.token;
  return client;
}

let owner;
beforeEach(async () => {
  const shared = (version, ...exports) => ({ version, exports });
  await server.write((context) =>
    recordProgram(context, {
      version: 'test',
      provided: { react: shared('19.0.0', 'useState'), '@qmc/shared/host': shared('1.0.0') },
      bundled: {},
    }),
  );
  for (const remote of ['ours', 'theirs']) {
    for (const version of ['1', '2']) {
      await publish(server.admin, remote, version);
      await server.admin.data(`${RELEASE}/promote`, { remote, version });
    }
  }
  owner = await signedIn('li', ['administrator']);
});

test('a token for one remote ships that remote, under its name in the history', async () => {
  const team = await tokenOf(owner, { remote: 'ours' });
  expect((await publish(team, 'ours', '3')).data).toMatchObject({ created: true });
  await team.data(`${RELEASE}/startCanary`, { remote: 'ours', version: '3', percent: 10 });
  await team.data(`${RELEASE}/promote`, { remote: 'ours', version: '3' });
  expect(await team.data(`${RELEASE}/rollback`, { remote: 'ours' })).toMatchObject({ version: '2' });
  expect((await team.data(`${RELEASE}/selectHistory`)).content).toContainEqual(
    expect.objectContaining({ kind: 'rollback', actorLogin: 'li', tokenName: '发布' }),
  );
});

test('it neither changes nor sees another remote', async () => {
  const team = await tokenOf(owner, { remote: 'ours' });
  const before = await server.rows('releaseEvent');
  const [remote, version] = ['theirs', '1'];
  const replies = [await publish(team, remote, '3'), await publish(team, 'brand-new', '1')];
  for (const [verb, input] of Object.entries({
    promote: { remote, version },
    rollback: { remote },
    startCanary: { remote, version, percent: 10 },
    endCanary: { remote },
    check: { remote, version },
    selectList: { remote },
    selectHistory: { remote },
    selectFailures: { remote, version },
  }))
    replies.push(await team.post(`${RELEASE}/${verb}`, input));
  for (const reply of replies)
    expect(reply).toMatchObject({ status: 403, msgEn: expect.stringContaining('limited to ours') });
  expect(await server.rows('releaseEvent')).toEqual(before);

  for (const verb of ['selectList', 'selectRemotes', 'selectHistory']) {
    const { body } = (await team.post(`${RELEASE}/${verb}`)).response;
    expect([verb, body.includes('ours'), body.includes('theirs')]).toEqual([verb, true, false]);
  }
});

test("it can do nothing else, even as an administrator's", async () => {
  const team = await tokenOf(owner, { remote: 'ours' });
  const reached = [];
  for (const { operation } of registered({ modules }, 'routes')) {
    const { access, method, path } = operation;
    if (access === 'public') continue;
    const { status } = await team.send(method, path.replace(/\{\w+\}/g, 'x'));
    if (status !== 403) reached.push(path.replace(`${RELEASE}/`, ''));
  }
  expect(reached.sort()).toEqual([
    'check',
    'endCanary',
    'promote',
    'publish',
    'rollback',
    'selectFailures',
    'selectHistory',
    'selectList',
    'selectRemotes',
    'startCanary',
  ]);
});

test('it holds the publishing permissions that its owner holds, or those asked for', async () => {
  const auditor = await signedIn('wu', ['read-only-auditor']);
  await ask(auditor, { remote: 'ours' });
  expect((await auditor.get(TOKENS)).data.tokens).toContainEqual(
    expect.objectContaining({ remote: 'ours', permissions: ['release:view'] }),
  );

  const uploader = await tokenOf(owner, { remote: 'ours', permissions: ['release:publish'] });
  expect((await publish(uploader, 'ours', '3')).status).toBe(200);
  expect((await uploader.post(`${RELEASE}/promote`, { remote: 'ours', version: '3' })).status).toBe(403);
});

test('a domain needs no release yet; a mistyped remote, a wider permission and an owner with none are refused', async () => {
  expect((await ask(owner, { remote: 'users-roles' })).status).toBe(200);
  const clerk = await signedIn('wu', ['certification-clerk']);
  expect((await clerk.get(TOKENS)).data.remotes).toEqual([]);
  for (const [browser, more, field, named] of [
    [owner, { remote: 'uors' }, 'remote', 'uors'],
    [owner, { remote: 'shell' }, 'remote', 'shell'],
    [owner, { remote: 'ours', permissions: ['release:view', 'release:manage'] }, 'permissions', '清理旧版本'],
    [clerk, { remote: 'ours' }, 'remote', '没有发布模块的权限'],
  ]) {
    const { data } = await ask(browser, more);
    expect(data.fields).toEqual([{ field, message: expect.stringContaining(named) }]);
  }
});
