import { expect, test } from '@jest/globals';
import { purgeRemovedAttachments } from '@qmc/records/server';
import { backupOf, restoreInPlace, useServer } from '@qmc/testing';
import { newsroomOf, PNG } from '../../testing/newsroom';
import { publishDue } from './publishing';

const server = useServer();
const room = newsroomOf(server);
const { notices, draft, save, publish, attach, picture, read, step } = room;
const editionsOf = ({ id }) => notices('editor').data('selectEditions', { id });
const pageOf = (client, { id }, editionId) =>
  client.get(notices('editor').url(`preview/${id}?editionId=${editionId}`));
const filesIn = (html) =>
  Array.from(html.matchAll(/(?:src|<a href)="(\/api\/[^"]+\/editionFile\/[^"]+)"/g), ([, url]) => url);

/** Its second edition has none of the first one's text or files. */
async function corrected() {
  const record = await draft('旧题', { number: '1号' });
  await save(record, { body: `<p>旧文</p><img src="${await picture(record)}">` });
  await attach(record, '封面.png', PNG, { picture: 'cover' });
  const forms = [await attach(record, '甲.txt', '甲表'), await attach(record, '乙.txt', '乙表')];
  await notices('editor').data('moveFile', { fileId: forms[1].id, beforeId: forms[0].id });
  await publish(record);
  await save(record, { title: '新题', body: '<p>新文</p>' });
  for (const { id: fileId } of await notices('editor').data('selectFiles', { id: record.id }))
    await notices('editor').data('detach', { fileId });
  await publish(record);
  return { ...record, forms, first: (await editionsOf(record))[1].id };
}

async function expectWhole(client, record) {
  const { body } = (await pageOf(client, record, record.first)).response;
  expect(body).toMatch(/旧题.*1号.*旧文.*乙\.txt.*甲\.txt/s);
  const files = await Promise.all(
    filesIn(body).map(async (url) => (await client.get(url)).response.rawPayload),
  );
  expect(files).toEqual([PNG, PNG, Buffer.from('乙表'), Buffer.from('甲表')]);
}

test('each edition says when it went out and by whom, also one that kept a set time', async () => {
  await room.setClock('2030-03-01T09:00');
  const record = await draft('一');
  expect(await editionsOf(record)).toEqual([]);
  await publish(record);
  await save(record, { title: '二' });
  await step('admin', 'publish', record, { at: '2030-03-02 10:00' });
  await room.setClock('2030-03-02T10:00');
  await publishDue(server.store.system);
  await save(record, { title: '三' });
  await publish(record);

  expect(
    (await editionsOf(record)).map(({ serial, title, takenAt, takenByName }) => [
      serial,
      title,
      takenAt.slice(0, 16),
      takenByName,
    ]),
  ).toEqual([
    [3, '三', '2030-03-02T02:00', '示例reviewer'],
    [2, '二', '2030-03-02T02:00', '管理员'],
    [1, '一', '2030-03-01T01:00', '示例reviewer'],
  ]);
});

test('an earlier edition opens as it was, after the purge of removed files and after a restore', async () => {
  await room.setClock('2030-03-01T09:00');
  const record = await corrected();
  await notices('editor').data('detach', { fileId: (await attach(record, '从未发布.txt', '无')).id });
  await room.setClock('2030-06-01T09:00');
  await server.write(purgeRemovedAttachments);
  expect(await room.storedFiles()).toHaveLength(4);
  expect(await server.rows('upload')).toHaveLength(4);
  await expectWhole(room.clients.editor, record);

  await restoreInPlace(server, await backupOf(server));
  await expectWhole(await server.clientOf('editor'), record);
});

test('an attachment that comes back and goes again is still in its edition', async () => {
  const record = await corrected();
  const fileId = record.forms[0].id;
  await notices('editor').data('reattach', { fileId });
  await step('editor', 'discard', record);
  expect(await notices('editor').data('selectFiles', { id: record.id })).toEqual([]);
  expect((await server.rows('upload')).filter(({ removedAt }) => removedAt)).toEqual([]);
  await expectWhole(room.clients.editor, record);
});

test('nothing of an earlier edition is in the outlet, or open to those who may not view its notice', async () => {
  const record = await corrected();
  const urls = filesIn((await pageOf(room.clients.editor, record, record.first)).response.body);
  expect(urls).toHaveLength(4);
  const path = `/www/notices/${record.id}`;
  for (const address of ['/www/notices', path, `${path}/page`]) {
    expect((await read(address)).response.body).toContain('新题');
    for (const query of ['', `?editionId=${record.first}`])
      expect((await read(address + query)).response.body).not.toMatch(/旧题|旧文|甲\.txt/);
  }
  expect((await read(`/www/notices/${record.first}`)).status).toBe(404);

  await server.addRole('own', { scope: 'own', permissions: ['notice:view'] });
  const stranger = await server.addAccount('li', { roles: ['own'] });
  for (const url of urls) {
    const replies = [
      await read(`${path}/files/${url.split('/').at(-1)}`),
      await server.visitor.get(url),
      await stranger.get(url),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 401, 404]);
  }
  expect((await pageOf(stranger, record, record.first)).status).toBe(404);
  expect((await pageOf(room.clients.editor, await draft('别的'), record.first)).status).toBe(404);
});
