import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { MINUTE, timestamp } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';
import { mp4, PDF, PNG, useMedia } from '../../testing/media';

const server = useServer();
const media = useMedia(server);
const videos = media.api('video');

async function until(condition) {
  while (!(await condition())) await sleep(10);
}

/** An upload over a real connection, of which nothing is sent yet but the headers. */
async function begin(type, id, length?, fileName = 'a.mp4', client = server.admin) {
  if (!server.app.server.listening) await server.app.listen({ host: '127.0.0.1', port: 0 });
  const cookie = Object.entries(client.cookies ?? {})
    .map((pair) => pair.join('='))
    .join('; ');
  const call = request({
    host: '127.0.0.1',
    port: server.app.server.address().port,
    method: 'PUT',
    agent: false,
    path: media.api(type).url(`upload/${id}?fileName=${fileName}`),
    headers: {
      'Authentication-Token': client.token,
      cookie,
      'Qmc-Passive': '1',
      ...(length && { 'content-length': length }),
    },
  });
  call.on('error', () => undefined).flushHeaders();
  const reply = new Promise((resolve) => call.once('response', (response) => resolve(json(response))));
  return { call, reply };
}

/** A video with a file, and half of a second one on the server's disk. */
async function halfReplaced() {
  const id = await media.addWithFile('video');
  const before = await media.storedFiles();
  const upload = await begin('video', id, 10_000);
  upload.call.write(mp4(5000));
  await until(async () => (await media.storedFiles()).length === 2);
  return { id, before, ...upload };
}

test('a video that arrives in pieces is stored whole, and replaces the old one', async () => {
  const id = await media.addWithFile('video');
  const content = mp4(300_000);
  const { call, reply } = await begin('video', id, undefined, encodeURIComponent('C:\\影片\\年会 100%.avi'));
  for (const [from, to] of [[0, 3], [3, 9], [9, 2000], [2000]]) {
    call.write(content.subarray(from, to));
    await sleep(5);
  }
  call.end();
  const { data } = await reply;
  expect(await media.storedFiles()).toEqual([data.id]);
  expect(await server.rows('upload')).toMatchObject([
    { bytes: 300_000, mediaType: 'video/mp4', sha256: createHash('sha256').update(content).digest('hex') },
  ]);
  expect((await server.admin.get(videos.url(`file/${data.id}`))).response.rawPayload.equals(content)).toBe(
    true,
  );
  expect(await videos.data('detail', { id })).toMatchObject({ fileName: '年会 100%.avi', status: 'draft' });
  expect(await videos.data('selectShownFiles', { recordIds: [id, 'none'] })).toEqual([data]);
  expect((await videos.data('history', { id })).content[0]).toMatchObject({
    actionLabel: '上传文件',
    note: '年会 100%.avi',
  });
});

test('a dropped connection leaves the old file and nothing else, and is no fault of the server', async () => {
  const { id, before, call } = await halfReplaced();
  call.destroy();
  await until(async () =>
    (await server.rows('auditLog')).some(({ summary }) => summary.includes('连接中断')),
  );
  expect(await media.storedFiles()).toEqual(before);
  expect(await videos.data('detail', { id })).toMatchObject({ fileName: '片.mp4' });
  expect(await server.rows('errorLog')).toEqual([]);
});

test.each([
  ['its record is deleted', 404, (id) => videos.data('delete', { ids: [id] })],
  [
    'its token is revoked',
    401,
    () => server.write(({ db }) => db.deleteFrom('apiToken').execute()).then(() => sleep(250)),
  ],
  ['another server gives it up', 503, () => server.setAll('looseFile', { keptUntil: null })],
])('an upload is not kept if %s meanwhile', async (_what, code, act) => {
  const { id, before, call, reply } = await halfReplaced();
  await act(id);
  call.end(Buffer.alloc(5000));
  expect(await reply).toMatchObject({ code });
  expect(await media.storedFiles()).toEqual(before);
});

test('a long upload keeps its file from the sweep, and its session from idling', async () => {
  await server.addAccount('li', { roles: ['content-editor'], password: 'correct horse' });
  const browser = server.browser();
  await browser.signIn('li', 'correct horse');
  await server.setAll('session', { seenAt: timestamp(-29 * MINUTE) });
  const { call, reply } = await begin('video', (await media.add('video')).id, 10_000, 'a.mp4', browser);
  call.write(mp4(5000));
  await until(async () => (await media.storedFiles()).length === 1);
  const [{ keptUntil }] = await server.rows('looseFile');
  await until(async () => (await server.rows('looseFile'))[0].keptUntil > keptUntil);

  await server.setAll('looseFile', { keptUntil: '2999-01-01' });
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * MINUTE);
  call.end(Buffer.alloc(5000));
  expect(await reply.finally(() => clock.mockRestore())).toMatchObject({ code: 0 });
});

test("a server removes what a killed one has left, but not another's running upload", async () => {
  await media.addWithFile('video');
  const before = await media.storedFiles();
  const left = [
    ['half.mp4', '.part', '2001-01-01'],
    ['whole.mp4', '', '2001-01-01'],
    ['replaced.mp4', '', null],
    ['running.mp4', '.part', '2999-01-01'],
  ];
  for (const [name, suffix, keptUntil] of left) {
    await writeFile(join(server.location.dataDir, 'uploads', name + suffix), 'x');
    await server.write(({ db }) =>
      db
        .insertInto('looseFile')
        .values({ key: `uploads/${name}`, keptUntil })
        .execute(),
    );
  }
  await server.restart();
  await until(async () => (await server.rows('looseFile')).length === 1);
  expect(await media.storedFiles()).toEqual([...before, 'running.mp4.part']);
});

test('a file past the limit is refused before it is sent, or as soon as it passes it', async () => {
  const declared = await begin('video', (await media.add('video')).id, 2 * 2 ** 30 + 1);
  expect(await declared.reply).toMatchObject({ code: 413, msg: expect.stringContaining('2 GB') });

  const undeclared = await begin('banner', (await media.add('banner')).id);
  undeclared.call.write(Buffer.concat([PNG], 10 * 2 ** 20 + 1));
  expect(await undeclared.reply).toMatchObject({ code: 413, msg: expect.stringContaining('10 MB') });
  await once(undeclared.call, 'close');
  expect(await media.storedFiles()).toEqual([]);
});

test('a file is refused by its content, without waiting for the rest of it', async () => {
  const { call, reply } = await begin('video', (await media.add('video')).id, 2 ** 30);
  call.write(Buffer.concat([PDF], 2000));
  expect(await reply).toMatchObject({ code: 422, msg: expect.stringContaining('不是 MP4') });
  call.destroy();
  for (const [type, name, content, cause] of [
    ['video', '空.mp4', Buffer.alloc(0), '空文件'],
    ['banner', '图.png', '<svg xmlns="http://www.w3.org/2000/svg"/>', '不是 PNG'],
    ['download', '表.pdf', '<html>', '内容与扩展名不符'],
    ['download', '安装.exe', 'MZ', '不能上传'],
    ['download', `${'长'.repeat(150)}.pdf`, PDF, '文件名最多'],
  ]) {
    const refusal = await media.upload(type, (await media.add(type)).id, name, content);
    expect(refusal).toMatchObject({ status: 422, msg: expect.stringContaining(cause) });
  }
  expect(await media.storedFiles()).toEqual([]);
});

test('the size of a 2 GB file can be stored', async () => {
  const id = await media.addWithFile('video');
  await server.setAll('upload', { bytes: 2 ** 31 });
  expect(await videos.data('selectShownFiles', { recordIds: [id] })).toMatchObject([{ bytes: 2 ** 31 }]);
});

test('only those who may change a record set its file', async () => {
  const { id } = await media.add('video');
  await server.addRole('local', { scope: 'own', permissions: ['video:view', 'video:update'] });
  const local = await server.addAccount('li', { roles: ['local'] });
  expect((await media.upload('video', id, 'a.mp4', mp4(), {}, local)).status).toBe(403);
  expect((await media.upload('video', 'none', 'a.mp4', mp4())).status).toBe(404);
  expect(await media.storedFiles()).toEqual([]);
});

test.each(['banner', 'video', 'download'])('a %s is never published without its file', async (type) => {
  const api = media.api(type);
  const { id: bare } = await media.add(type);
  expect(await api.post('publish', { ids: [bare] })).toMatchObject({
    status: 409,
    msg: expect.stringContaining('先上传'),
  });
  expect((await api.post('update', { id: bare, version: 1, fileName: 'a' })).status).toBe(422);

  const id = await media.addPublished(type);
  const [fileId] = await media.storedFiles();
  expect(await api.post('detach', { fileId })).toMatchObject({
    status: 409,
    msg: expect.stringContaining('先撤下'),
  });
  await api.data('withdraw', { ids: [id] });
  await api.data('detach', { fileId });
  expect([await media.storedFiles(), (await api.post('publish', { ids: [id] })).status]).toEqual([[], 409]);
});

test('two uploads at once leave one file, which the record names', async () => {
  const { id } = await media.add('video');
  const replies = await Promise.all(['a.mp4', 'b.mp4'].map((name) => media.upload('video', id, name, mp4())));
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  const [{ name, fileName }, ...others] = await server.rows('upload');
  expect([others, await media.storedFiles()]).toEqual([[], [name]]);
  expect(await videos.data('detail', { id })).toMatchObject({ fileName });
});
