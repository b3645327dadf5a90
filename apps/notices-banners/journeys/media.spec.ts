import { existsSync, readdirSync } from 'node:fs';
import { truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  button,
  choose,
  dialogNamed,
  dragRow,
  expect,
  expectAccessible,
  fill,
  pickFile,
  rows,
  signIn,
  test,
} from '@qmc/e2e';
import { addVideo, beginUpload, MP4_START } from '../testing/videos';

function storedFiles({ dataDir }) {
  return existsSync(join(dataDir, 'uploads')) ? readdirSync(join(dataDir, 'uploads')) : [];
}

/** The feed of the demo's main platform, with the outlet turned on. */
async function feed(qmc, name) {
  qmc.sql(`insert or replace into store_setting values ('outlet', '{"enabled":true}')`);
  return (await (await fetch(`${qmc.loopback}/outlet/sites/www/${name}`)).json()).data;
}

/** Which of red, green and blue are bright in the middle of a picture or a player. */
function colourOf(media) {
  return media.evaluate((source) => {
    const context = new OffscreenCanvas(9, 9).getContext('2d');
    context.drawImage(source, 0, 0, 9, 9);
    return ['red', 'green', 'blue']
      .filter((_name, at) => context.getImageData(4, 4, 1, 1).data[at] > 128)
      .join();
  });
}

/** A real video: red, and after two seconds blue for one. */
async function film(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 160, height: 90 });
    const context = canvas.getContext('2d');
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm;codecs=vp8' });
    recorder.start();
    for (let frame = 0; frame < 30; frame += 1) {
      Object.assign(context, { fillStyle: frame < 20 ? 'red' : 'blue' }).fillRect(0, 0, 160, 90);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    recorder.stop();
    const { data } = await new Promise((resolve) => (recorder.ondataavailable = resolve));
    return [...new Uint8Array(await data.arrayBuffer())];
  });
  return { name: '年会 100%.webm', mimeType: 'video/webm', buffer: Buffer.from(bytes) };
}

test('a banner is cropped, previewed, published and moved, and links are placed', async ({ page, qmc }) => {
  await signIn(page, qmc, '/banner/list', 'editor');
  await button(page, '新增轮播图').click();
  await fill(dialogNamed(page, '新增轮播图'), { 标题: '<b>新年</b>', 链接: 'example.com/new' });
  await button(page, '保存').click();
  const stripes = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1800 });
    ['red', 'lime', 'blue'].forEach((fillStyle, at) =>
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, at * 600, 2400, 600),
    );
    return canvas.toDataURL().split(',')[1];
  });
  const cropper = dialogNamed(page, '的图片');
  await pickFile(cropper, {
    name: '新年.png',
    mimeType: 'image/png',
    buffer: Buffer.from(stripes, 'base64'),
  });
  await expect(cropper).toContainText('1920 × 480');
  for (let step = 0; step < 14; step += 1) await page.getByRole('application').press('ArrowUp');
  await expectAccessible(page);
  await button(cropper, '保存').click();

  const preview = page.getByRole('region', { name: '轮播预览' });
  const titles = async () => (await feed(qmc, 'banners')).home.map(({ title }) => title);
  await expect(rows(page).last().locator('img')).toHaveJSProperty('naturalHeight', 480);
  expect(await colourOf(rows(page).last().locator('img'))).toBe('blue');
  await expect(preview).toContainText('1 / 2');
  await preview.getByLabel('连同草稿一起预览').check();
  await expect(preview).toContainText('1 / 3');
  expect(await titles()).toEqual(['示例质量月活动', '示例会员大会']);

  await button(page, '发布 <b>新年</b>').click();
  await button(page, '发布').click();
  await expect(rows(page).last()).toContainText('展示中');
  await button(page, '调整顺序 <b>新年</b>').press('Home');
  await expect(preview.getByRole('img')).toHaveAttribute('alt', '<b>新年</b>');
  await dragRow(page, '示例会员大会', rows(page).nth(1));
  await expect.poll(titles).toEqual(['<b>新年</b>', '示例会员大会', '示例质量月活动']);
  for (const pointedAt of [rows(page).getByRole('link').first(), button(rows(page), /^删除 /).first()]) {
    await pointedAt.hover();
    await expectAccessible(page);
  }

  await page.goto(`${qmc.url}/linkManagement`);
  await button(page, '从链接库添加').click();
  await page.getByLabel('选择 示例质量报').check();
  await expectAccessible(page);
  await button(page, '添加 1 个').click();
  await button(page, '调整顺序 示例质量报').press('Home');
  await expect.poll(async () => (await feed(qmc, 'links'))[0].name).toBe('示例质量报');
});

test('a video is uploaded, gets a cover, and plays and seeks', async ({ page, qmc }) => {
  await signIn(page, qmc, '/video', 'editor');
  await button(page, '新增视频').click();
  await fill(dialogNamed(page, '新增视频'), { 标题: '年会' });
  await choose(page, dialogNamed(page, '新增视频').getByRole('combobox'), '示例协会官网');
  await page.keyboard.press('Tab');
  await button(page, '保存').click();
  const recorded = await film(page);
  const ranged = page.waitForResponse((reply) => reply.url().endsWith('.webm') && reply.status() === 206);
  await pickFile(dialogNamed(page, '的文件'), recorded);
  await ranged;
  const cover = button(page, '播放 年会').locator('img');
  await expect(cover).toHaveJSProperty('naturalWidth', 160);
  expect(await colourOf(cover)).toBe('red');
  await expect(button(page, '播放 年会')).toHaveCSS('height', '36px');
  await expectAccessible(page);

  await button(page, '播放 年会').click();
  const player = page.locator('video');
  await expect.poll(() => player.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0.2);
  for (const [part, colour] of [
    [0.95, 'blue'],
    [0.1, 'red'],
  ]) {
    await player.evaluate((video, to) => {
      video.pause();
      video.currentTime = video.duration * to;
    }, part);
    await expect.poll(() => colourOf(player)).toBe(colour);
  }
  await page.keyboard.press('Escape');

  expect((await feed(qmc, 'videos')).content).toMatchObject([{ title: '示例质量管理公开课' }]);
  await button(page, '发布 年会').click();
  await button(dialogNamed(page, '发布'), '发布').click();
  await expect(rows(page).first()).toContainText('展示中');
  const [{ fileUrl }] = (await feed(qmc, 'videos')).content;
  expect(Buffer.from(await (await fetch(fileUrl)).arrayBuffer())).toEqual(recorded.buffer);
});

test('a wrong or oversized video is not sent, a cancelled one leaves no file, and a broken one is told', async ({
  page,
  qmc,
  scratch,
}) => {
  await addVideo(qmc, '年会');
  const before = storedFiles(qmc);
  const sent = [];
  page.on('request', (request) => request.method() === 'PUT' && sent.push(request.url()));
  await signIn(page, qmc, '/video', 'editor');
  await button(page, /^上传 /).click();
  const uploader = dialogNamed(page, '的文件');
  await pickFile(uploader, {
    name: '假.mp4',
    mimeType: 'video/mp4',
    buffer: Buffer.from('RIFF....AVI LIST'),
  });
  await expect(uploader).toContainText('是 AVI 格式');
  // Sparse, so it takes no room.
  const path = join(scratch, 'long.mp4');
  await writeFile(path, MP4_START);
  await truncate(path, 2 ** 31 + 1);
  await pickFile(uploader, path);
  await expect(uploader).toContainText('超过 2 GB 的上限');
  expect(sent).toEqual([]);

  await truncate(path, 2 ** 31);
  const network = await page.context().newCDPSession(page);
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 2 ** 22,
  });
  await pickFile(uploader, path);
  await expect(uploader).toContainText(/已上传 [\d.]+ MB，共 2.00 GB/);
  await expect.poll(() => storedFiles(qmc)).toHaveLength(before.length + 1);
  await expectAccessible(page);
  await button(uploader, '取消上传').click();
  await expect(uploader).toContainText('点击选择文件');
  await expect(uploader.getByRole('alert')).toBeHidden();
  await expect.poll(() => storedFiles(qmc)).toEqual(before);
  await network.detach();

  await pickFile(uploader, {
    name: '残缺.mp4',
    mimeType: 'video/mp4',
    buffer: Buffer.concat([MP4_START], 9999),
  });
  await expect(page.getByRole('dialog')).toContainText('不能播放它');
});

test(
  'what a killed server has of an upload goes once its lease has run out',
  { tag: '@servers' },
  async ({ qmc }) => {
    const before = storedFiles(qmc);
    const call = await beginUpload(qmc, (await addVideo(qmc, '示例')).id, 2 ** 30);
    call.on('error', () => undefined).write(Buffer.concat([MP4_START], 2 ** 20));
    await expect.poll(() => storedFiles(qmc)).toHaveLength(before.length + 1);
    await qmc.server.stop('SIGKILL');
    expect(storedFiles(qmc)).toHaveLength(before.length + 1);
    qmc.sql("update loose_file set kept_until = '2001-01-01'");
    await qmc.start();
    await expect.poll(() => storedFiles(qmc)).toEqual(before);
  },
);

test("the demo's video plays to its end", async ({ page, qmc }) => {
  await signIn(page, qmc, '/video', 'editor');
  await button(page, /^播放/).click();
  await page
    .locator('video')
    .evaluate((video) => Object.assign(video, { muted: true, playbackRate: 8 }).play());
  await expect(page.locator('video')).toHaveJSProperty('ended', true);
  await expect(page.locator('video')).toHaveJSProperty('videoWidth', 640);
});
