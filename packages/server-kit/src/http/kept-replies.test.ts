import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { HOUR, timestamp } from '@qmc/database';
import { useServer } from '@qmc/testing';

const server = useServer();
const AGENCY = '/api/qualityManage/agency';
const keyed = (key) => ({ 'Idempotency-Key': key });

test('a save and an action that are sent again, also at once and after a restart, happen once and succeed each time', async () => {
  const add = () => server.admin.post(`${AGENCY}/add`, { name: '示例机构' }, keyed('one'));
  const [first, second] = await Promise.all([add(), add()]);
  expect([first.code, second.data]).toEqual([0, first.data]);
  const records = [{ id: first.data.id, version: 1 }];
  const suspend = (key) => server.admin.post(`${AGENCY}/suspend`, { records, reason: '整改' }, keyed(key));
  expect((await suspend('two')).data).toEqual({ count: 1 });

  await server.restart();
  expect((await suspend('two')).data).toEqual({ count: 1 });
  expect((await suspend('three')).code).toBe(409);
  expect(await server.rows('agency')).toMatchObject([{ status: 'suspended', version: 2 }]);
});

test('a call of several steps gives its first result again, which is not stored in the open', async () => {
  await server.addAccount('li');
  const { id } = (await server.rows('account')).find(({ login }) => login === 'li');
  const reset = () =>
    server.admin.post('/api/systemManage/account/resetPassword', { ids: [id] }, keyed('one'));
  const [first, second] = await Promise.all([reset(), reset()]);
  expect([first.code, second.data, (await reset()).data]).toEqual([0, first.data, first.data]);
  const [{ password }] = first.data;
  expect(JSON.stringify(await server.rows('keptReply'))).not.toContain(password);
  expect((await server.browser().signIn('li', password)).code).toBe(0);
});

test('a key counts only for its user and its input, and for an hour', async () => {
  const other = await server.addAccount('li', { roles: ['administrator'] });
  const add = (client, name) => client.post('/api/qualityManage/expert/add', { name }, keyed('same'));
  for (const [client, name] of [
    [server.admin, '甲'],
    [server.admin, '甲'],
    [server.admin, '乙'],
    [other, '甲'],
  ])
    await add(client, name);
  expect(await server.rows('expert')).toHaveLength(3);
  await server.setAll('keptReply', { at: timestamp(-HOUR - 1) });
  await server.runHourly();
  expect(await server.rows('keptReply')).toEqual([]);
});

test('a read and a refusal keep nothing', async () => {
  await server.admin.post(`${AGENCY}/selectList`, {}, keyed('one'));
  expect((await server.admin.post(`${AGENCY}/delete`, { ids: ['none'] }, keyed('two'))).code).toBe(404);
  expect(await server.rows('keptReply')).toEqual([]);
});

test('an upload that failed before it was stored can be sent again under its key', async () => {
  const { id } = await server.admin.data(`${AGENCY}/add`, { name: '示例机构' });
  const body = `--b\r\nContent-Disposition: form-data; name="id"\r\n\r\n${id}\r\n--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n示例\r\n--b--\r\n`;
  const attach = () =>
    server.admin.post(`${AGENCY}/attach`, body, {
      ...keyed('one'),
      'content-type': 'multipart/form-data; boundary=b',
    });
  const { files } = server.store.system;
  // A file where the folder should be.
  await files.removeAll('uploads');
  await files.write('uploads', Buffer.from(''));
  expect((await attach()).code).toBe(500);
  await files.remove('uploads');
  const first = await attach();
  expect([first.code, (await attach()).data]).toEqual([0, first.data]);
  expect(await server.rows('upload')).toHaveLength(1);
});

test('a damaged secret key stops no save', async () => {
  await writeFile(join(server.location.dataDir, 'secret.key'), 'short');
  expect((await server.admin.post(`${AGENCY}/add`, { name: '示例机构' }, keyed('one'))).code).toBe(0);
});
