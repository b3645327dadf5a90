import { test } from '@jest/globals';
import { useConsole } from '@qmc/testing/console';

const server = useConsole({ isEmpty: true });

test('a nightly backup is scheduled, with a count typed in full-width digits', async () => {
  const page = await server.visit('/backup');
  const dialog = page.dialog();
  await page.click('定时设置');
  await dialog.fill({ 保留份数: '0' });
  await dialog.click('保存');
  await dialog.shows('保留份数应为 1 到 90 之间的整数');
  await dialog.fill({ 保留份数: '３' });
  await dialog.click('保存');
  await page.withText('每天 2:00，保留 3 份').is();
});

test("the second place's passphrase is typed twice, and a refusal keeps the form", async () => {
  const page = await server.visit('/backup');
  const dialog = page.dialog();
  await page.withText('还没有完整的备份。服务器一旦损坏，所有数据都会丢失。').is();
  await page.click('异地备份');
  await dialog.fill({ 服务器上的目录: 'backup', 口令: 'river stone 41', 再填一次: 'river stone 14' });
  await dialog.click('保存并备份');
  await dialog.shows('两次填写的不一样');
  await dialog.fill({ 再填一次: 'river stone 41' });
  await dialog.click('保存并备份');
  await dialog.shows('请填写服务器上的完整路径');
});

test('a refusal of the bucket is shown, though it names no single field', async () => {
  const page = await server.visit('/backup');
  const dialog = page.dialog();
  await page.click('异地备份');
  await dialog.role('radio', /S3/).click();
  await dialog.fill({ 地址: 'no address', 存储桶: 'backups', 'Access Key': 'key', 'Secret Key': 'secret' });
  await dialog.fill({ 口令: 'river stone 41', 再填一次: 'river stone 41' });
  await dialog.click('保存并备份');
  await dialog.shows('地址应形如');
});

test('the address of a provider that refuses path style turns it off', async () => {
  const page = await server.visit('/backup');
  const dialog = page.dialog();
  await page.click('异地备份');
  await dialog.role('radio', /S3/).click();
  await dialog.fill({ 地址: 'https://s3.example.com' });
  await dialog.role('checkbox', /写在路径里/).is((box) => expect(box).toBeChecked());
  await dialog.fill({ 地址: 'https://oss-cn-hangzhou.aliyuncs.com' });
  await dialog.role('checkbox', /写在路径里/).is((box) => expect(box).not.toBeChecked());
});
