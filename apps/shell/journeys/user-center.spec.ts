import { writeFile } from 'node:fs/promises';
import { button, expect, fill, holdCalls, openFromMenu, rows, signIn, tab, test } from '@qmc/e2e';

const cropper = (page) => page.getByRole('dialog', { name: '裁剪头像' });
const avatar = (page) => page.getByRole('banner').locator('img');

/** A JPEG of three squares in a row: red, lime and blue. */
async function photo(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 800 });
    ['red', 'lime', 'blue'].forEach((fillStyle, i) =>
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(i * 800, 0, 800, 800),
    );
    return canvas.toDataURL('image/jpeg');
  });
  return Buffer.from(address.split(',')[1], 'base64');
}

/** The same with the Exif tag by which a camera says "turn it clockwise": red is then on top. */
function turned(jpeg) {
  const exif = Buffer.from('ffe1002245786966000049492a0008000000010012010300010000000600000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** From a file on disk: Playwright sends a buffer through the page, which takes seconds for a large one. */
async function pick(page, buffer, name = '照片.jpg') {
  const file = test.info().outputPath(name);
  await writeFile(file, buffer);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, '更换头像').click()]);
  await chooser.setFiles(file);
}

// Playwright intercepts the chooser only while something listens, and a click can outrun its starting to.
test.beforeEach(({ page }) => {
  page.on('filechooser', () => undefined);
});

async function drag(page, x, y) {
  await expect(button(cropper(page), '保存')).toBeEnabled();
  await page.getByRole('application').hover();
  const box = await page.getByRole('application').boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2 + y, { steps: 5 });
  await page.mouse.up();
}

async function expectAvatar(page, colour) {
  await expect(avatar(page)).toHaveAttribute('src', /^\/avatar\/[\w-]+\.png$/);
  const seen = await avatar(page).evaluate(async (image) => {
    await image.decode();
    const context = new OffscreenCanvas(256, 256).getContext('2d');
    context.drawImage(image, 0, 0);
    return [
      image.naturalWidth,
      ...context
        .getImageData(128, 128, 1, 1)
        .data.slice(0, 3)
        .map((value) => Math.round(value / 255)),
    ];
  });
  expect(seen).toEqual([256, ...colour]);
}

test('an avatar is cropped where the user puts it, upright as the camera meant it', async ({ page, qmc }) => {
  await signIn(page, qmc, '/user/center');
  await expect(avatar(page)).toHaveAttribute('src', /default-avatar/);
  await pick(page, turned(await photo(page)));
  await drag(page, 0, 140);
  await button(cropper(page), '保存').click();
  await expectAvatar(page, [1, 0, 0]);
});

test('a file that is no picture, or too large, is refused by name', async ({ page, qmc }) => {
  await signIn(page, qmc, '/user/center');
  await pick(page, Buffer.from('<html>'), '网页.jpg');
  await expect(page.getByText('“网页.jpg”不是能打开的图片')).toBeVisible();
  await pick(page, Buffer.alloc(20 * 2 ** 20 + 1), '大.jpg');
  await expect(page.getByText('“大.jpg”超过 20 MB')).toBeVisible();
});

test('a running upload and a half-typed password are intact after a visit to a remote', async ({
  page,
  qmc,
}) => {
  await signIn(page, qmc, '/user/center');
  await page.getByLabel('新密码').fill('short');
  await button(page, '修改密码').click();
  await pick(page, await photo(page));
  await drag(page, -160, 0);
  const release = await holdCalls(page, '**/updateAvatar');
  await button(cropper(page), '保存').click();
  await expect(page.getByLabel('正在上传')).toBeVisible();

  await openFromMenu(page, '业务管理', '认证企业管理');
  await page.getByRole('columnheader', { name: '企业名称' }).click();
  await expect(rows(page).first()).toContainText('北辰');
  await tab(page, '个人中心').click();
  await expect(page.getByLabel('正在上传')).toBeVisible();
  release();
  await expectAvatar(page, [0, 0, 1]);
  await expect(page.getByLabel('新密码')).toHaveValue('short');
  await expect(page.getByText('新密码至少 8 位')).toBeVisible();
});

test('a narrow token is copied over plain HTTP, used and revoked, and another device is signed out', async ({
  page,
  colleague,
  qmc,
}) => {
  await signIn(colleague, qmc, '/user/center', 'clerk');
  await signIn(page, qmc, '/user/center?tab=tokens', 'clerk');
  await button(page, '新建令牌').click();
  await fill(page.getByRole('dialog'), { 名称: '每月导出' });
  await page.getByRole('combobox', { name: '权限' }).fill('enterprise:view');
  await page.keyboard.press('Enter');
  await page.getByLabel('名称').press('Enter');
  const token = await page.getByRole('group', { name: '令牌' }).locator('code').innerText();
  await button(page, '复制').click();
  await button(page, '我已保存').click();
  await expect(rows(page)).toHaveText([/^每月导出查看企业.*从未使用/]);
  await button(page, '新建令牌').click();
  await page.getByLabel('名称').press('ControlOrMeta+v');
  await expect(page.getByLabel('名称')).toHaveValue(token);
  await button(page, '取消').click();
  await button(page, '放弃').click();

  const status = async (verb) => {
    const options = { method: 'POST', headers: { 'Authentication-Token': token } };
    return (await fetch(`${qmc.loopback}/api/qualityManage/enterprise/${verb}`, options)).status;
  };
  expect([await status('selectList'), await status('add')]).toEqual([200, 403]);
  await button(page, '撤销').click();
  await button(page.getByRole('dialog'), '撤销').click();
  await expect(page.getByText('还没有令牌')).toBeVisible();
  expect(await status('selectList')).toBe(401);

  await page.getByRole('tab', { name: '登录设备' }).click();
  await expect(rows(page)).toHaveText([/当前设备$/, /退出$/]);
  await button(page, '退出其他设备').click();
  await button(page.getByRole('dialog'), '退出').click();
  await expect(colleague.getByRole('dialog', { name: '确定登出' })).toBeVisible();
});
