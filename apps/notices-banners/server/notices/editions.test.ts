import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { newsroomOf, PNG } from '../../testing/newsroom';

const server = useServer();
const room = newsroomOf(server);
const { notices, step, save, draft, publish, state, now, read, attach, picture, storedFiles } = room;

const DELETE_FILE = '/api/fileManage/notice/delectFile';

async function illustrated() {
  const record = await draft('年会', { number: '1号' });
  const src = await picture(record);
  await save(record, { body: `<p>初稿</p><img src="${src}">` });
  const cover = await attach(record, '封面.png', PNG, { picture: 'cover' });
  const form = await attach(record, '报名表（甲）.txt', '旧表');
  await publish(record);
  return { ...record, form, files: [src.split('/').at(-1), cover.id, form.id].sort() };
}

async function rework(record) {
  await room.clients.editor.data(DELETE_FILE, { fileId: record.form.id });
  const cover = await attach(record, '新封面.png', PNG, { picture: 'cover' });
  const form = await attach(record, '新表.txt', '新表');
  await save(record, { title: '改期的年会', number: null, body: '<p>二稿</p>' });
  return [cover.id, form.id].sort();
}

const statusesOf = (record, names) =>
  Promise.all(names.map(async (name) => (await read(`/www/notices/${record.id}/files/${name}`)).status));

test('the public sees the last edition, with its files, until the next one is published', async () => {
  const record = await illustrated();
  const path = `/www/notices/${record.id}`;
  const views = async () => [
    (await read(path)).data,
    (await read('/www/notices')).data,
    (await read(`${path}/page`)).response.body,
  ];
  const before = await views();
  expect(before[0]).toMatchObject({
    title: '年会',
    number: '1号',
    attachments: [{ fileName: '报名表（甲）.txt', bytes: 6 }],
  });
  const { response } = await read(before[0].attachments[0].fileUrl);
  expect(response.body).toBe('旧表');
  expect(decodeURIComponent(response.headers['content-disposition'])).toMatch(
    /^attachment;.*''报名表（甲）.txt$/,
  );
  expect((await read(/src="([^"]+)"/.exec(before[0].body)[1])).response.rawPayload).toEqual(PNG);

  const newer = await rework(record);
  expect(await state(record)).toBe('published draft');
  expect(await views()).toEqual(before);
  expect(await statusesOf(record, [...record.files, ...newer])).toEqual([200, 200, 200, 404, 404]);

  await publish(record);
  expect((await read(path)).data).toMatchObject({ title: '改期的年会', number: null, body: '<p>二稿</p>' });
  expect(await statusesOf(record, [...record.files, ...newer])).toEqual([404, 404, 404, 200, 200]);
  expect(await storedFiles()).toEqual([...record.files, ...newer].sort());
});

test('a standard update of a published notice also waits for the next edition', async () => {
  const [one, other] = [await room.published('甲'), await room.published('乙')];
  const { version } = (await now(one)).notice;
  await notices('editor').data('update', { id: one.id, version, title: '改' });
  await notices('editor').data('updateMany', {
    records: [{ id: other.id, version }],
    values: { expiresOn: '2020-01-01' },
  });
  expect([await state(one), await state(other)]).toEqual(['published draft', 'published draft']);
  expect(await room.titles()).toEqual(['乙', '甲']);
});

test('giving changes up brings back the text and the files, and leaves no other file', async () => {
  const record = await illustrated();
  const listed = () => notices('editor').data('selectFiles', { id: record.id });
  const [before, files] = [await now(record), await listed()];
  await rework(record);
  const { revision } = await now(record);
  expect((await step('editor', 'discard', record)).code).toBe(0);
  expect(await now(record)).toMatchObject({
    body: before.body,
    notice: { title: '年会', number: '1号', stage: 'final' },
  });
  expect(await listed()).toEqual(files);
  expect(await storedFiles()).toEqual(record.files);
  expect(
    (await notices('editor').post('save', { id: record.id, revision, body: '<p>二稿</p>' })).status,
  ).toBe(409);
});

test('the preview shows the working copy or the edition, to staff alone', async () => {
  const record = await illustrated();
  await rework(record);
  const address = notices('editor').url(`preview/${record.id}`);
  const page = async (of) => (await room.clients.editor.get(`${address}?of=${of}`)).response.body;
  const marks = ['二稿', '新表.txt', '初稿', '报名表'];
  expect(
    await Promise.all(
      ['draft', 'edition'].map(async (of) => {
        const html = await page(of);
        return marks.filter((mark) => html.includes(mark));
      }),
    ),
  ).toEqual([
    ['二稿', '新表.txt'],
    ['初稿', '报名表'],
  ]);
  expect((await server.visitor.get(address)).status).toBe(401);
});

test('a file that was never published is set aside at once, unless the body shows it', async () => {
  const record = await draft('年会');
  const form = await attach(record, '表.txt', '表');
  const src = await picture(record);
  const fileId = src.split('/').at(-1);
  await save(record, { body: `<img src="${src}">` });
  await room.clients.editor.data(DELETE_FILE, { fileId: form.id });
  expect((await room.clients.editor.post(DELETE_FILE, { fileId })).status).toBe(409);
  expect(await storedFiles()).toEqual([fileId]);
});

test("a body cannot show another notice's picture, nor an attachment, nor a file that is no picture", async () => {
  const [record, secret] = [await draft('公开'), await draft('内部')];
  const scan = await attach(record, '扫描件.png', PNG);
  const foreign = await picture(secret);
  await save(record, {
    body: `<p>文</p><img src="${foreign}"><img src="${foreign.replace(/[^/]+$/, scan.id)}">`,
  });
  expect((await now(record)).body).toBe('<p>文</p>');
  const svg = await notices('editor').upload('addPicture', '图.png', '<svg onload="alert(1)"/>', {
    id: record.id,
  });
  expect(svg.msg).toBe('这个文件不是 PNG、JPEG、GIF 或 WebP 图片');
});

test('a removed attachment comes back, before the next edition and after it', async () => {
  const record = await draft('年会');
  const { id: fileId } = await attach(record, '表.txt', '表');
  const editor = notices('editor');
  const names = async (removed) =>
    (await editor.data('selectFiles', { id: record.id, removed }))
      .filter(({ picture }) => removed || !picture)
      .map(({ fileName }) => fileName);
  await publish(record);
  for (const isPublishedSince of [false, true]) {
    await room.clients.editor.data(DELETE_FILE, { fileId });
    if (isPublishedSince) await publish(record);
    expect([await names(false), await names(true)]).toEqual([[], ['表.txt']]);
    await editor.data('reattach', { fileId });
    expect([await names(false), await names(true)]).toEqual([['表.txt'], []]);
  }
});
