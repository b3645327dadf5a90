import { readdir } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, expect, test } from '@jest/globals';
import { Records, useServer } from '@qmc/testing';
import contentDisposition from 'content-disposition';

const server = useServer();
const experts = new Records('expert', () => server.admin);
const PDF = Buffer.from('%PDF-1.7 示例');
const PNG = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';

let id;
beforeEach(async () => ({ id } = await experts.add('张三')));
const attach = (name, content, more) => experts.upload('attach', name, content, { id, ...more });
const storedFiles = () => readdir(join(server.location.dataDir, 'uploads')).catch(() => []);

test('a file keeps its Chinese name, is stored under another, and is in the history', async () => {
  const fileName = '聘书（2026 年）100%；终稿.PDF';
  const { data } = await attach(fileName, PDF);
  expect(await experts.data('selectFiles', { id })).toMatchObject([{ fileName, createdByName: '管理员' }]);
  expect(await storedFiles()).toEqual([expect.stringMatching(/^[\da-f-]{36}\.pdf$/)]);
  const { response } = await server.admin.get(experts.url(`file/${data.id}`));
  expect(response.rawPayload).toEqual(PDF);
  expect(contentDisposition.parse(response.headers['content-disposition'])).toMatchObject({
    type: 'attachment',
    parameters: { filename: fileName },
  });

  await experts.data('detach', { fileId: data.id });
  expect(await experts.data('selectFiles', { id })).toEqual([]);
  expect((await experts.data('history', { id })).content.slice(0, 2)).toMatchObject([
    { actionLabel: '删除文件', note: fileName },
    { actionLabel: '上传文件', note: fileName },
  ]);
});

test('a file is refused by its content and size, and nothing of it is left', async () => {
  for (const [name, content, more, status, cause] of [
    ['照片.png', '<!doctype html><p>', {}, 422, '内容与扩展名不符'],
    ['照片.jpg', SVG, {}, 422, '内容与扩展名不符'],
    ['说明.txt', '<html>', {}, 422, '内容与扩展名不符'],
    ['图.svg', SVG, {}, 422, '附件须是图片'],
    ['照片.png', SVG, { picture: 'photo' }, 422, '不是 PNG'],
    ['空.pdf', '', {}, 422, '空文件'],
    ['大.pdf', Buffer.concat([PDF], 20 * 2 ** 20 + 1), {}, 413, '20 MB'],
  ]) {
    expect([name, await attach(name, content, more)]).toMatchObject([
      name,
      { status, msg: expect.stringContaining(cause) },
    ]);
  }
  expect((await experts.post('attach', { id })).msg).toContain('multipart/form-data');
  expect(await storedFiles()).toEqual([]);
});

test('a new picture replaces the old one', async () => {
  await attach('旧.png', PNG, { picture: 'photo' });
  const { data } = await attach('新.png', PNG, { picture: 'photo' });
  expect(await experts.data('selectFiles', { id })).toMatchObject([{ fileName: '新.png', picture: 'photo' }]);
  expect(await storedFiles()).toEqual([data.id]);
});

test('a file is within reach exactly when its record is', async () => {
  const fileId = (await attach('聘书.pdf', PDF)).data.id;
  await server.addRole('local', {
    scope: 'own',
    permissions: ['expert:view', 'expert:update', 'enterprise:view'],
  });
  const local = await server.addAccount('li', { roles: ['local'] });
  const replies = [
    await local.get(experts.url(`file/${fileId}`)),
    await local.get(`/api/qualityManage/enterprise/file/${fileId}`),
    await local.get(`/avatar/${fileId}`),
    await experts.as(local).post('selectFiles', { id }),
    await experts.as(local).post('history', { id }),
    await experts.as(local).post('detach', { fileId }),
    await experts.as(local).upload('attach', '聘书.pdf', PDF, { id }),
  ];
  await experts.data('delete', { ids: [id] });
  replies.push(await server.admin.get(experts.url(`file/${fileId}`)));
  expect(replies.map(({ status }) => status)).toEqual(Array(8).fill(404));
});

test("uploads that are cancelled at any moment do not use up their user's turns", async () => {
  const { port } = new URL(await server.listen());
  const head = [
    `POST ${experts.url('attach')} HTTP/1.1`,
    'Host: x',
    `Authentication-Token: ${server.admin.token}`,
    'Content-Type: multipart/form-data; boundary=b',
    'Content-Length: 9999',
    '',
    '--b',
    'Content-Disposition: form-data; name="file"; filename="a.pdf"',
    '',
    '%PDF',
  ];
  for (const pause of [0, 0, 1, 1, 2, 2, 3, 3, 5, 5, 20, 20]) {
    const socket = connect(Number(port), '127.0.0.1').on('error', () => undefined);
    await new Promise((resolve) => socket.write(head.join('\r\n'), resolve));
    await sleep(pause);
    socket.destroy();
  }
  expect((await attach('甲.pdf', '%PDF-1.7')).status).toBe(200);
});

test('after an upload is refused half-way, its connection answers the next request', async () => {
  const { port } = new URL(await server.listen());
  const file = (bytes) =>
    `--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n${'x'.repeat(bytes)}\r\n`;
  const body = `${file(1)}${file(4_000_000)}--b--\r\n`;
  const socket = connect(Number(port), '127.0.0.1');
  const head = `POST ${experts.url('attach')} HTTP/1.1\r\nHost: a\r\nAuthentication-Token: ${server.admin.token}`;
  socket.write(
    `${head}\r\nContent-Type: multipart/form-data; boundary=b\r\nContent-Length: ${body.length}\r\n\r\n${body}` +
      'GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n',
  );
  expect((await text(socket)).match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 422', 'HTTP/1.1 200']);
});
