import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import { newsroomOf } from '../../../testing/newsroom';
import { Outreach } from '../../../testing/outreach';

const server = useServer();
const room = newsroomOf(server);
const { draft, save, publish, attach } = room;
const [mail, sms] = ['mail', 'sms'].map((name) => new Outreach(name, () => room.clients.reviewer));
const addressOf = async ({ id }) =>
  (await room.notices('editor').data('selectDeliveries', { noticeId: id })).content[0].deliveries[0].address;

test('a mail and an SMS take the edition, never the working copy', async () => {
  const record = await draft('年会 ${年度}', { number: '1号', summary: '摘要' });
  const table =
    '<table><tbody><tr><th><p>事项</p></th><th><p>日期</p></th></tr><tr><td><p>报名</p><p>缴费</p></td><td><p>5 日</p></td></tr></tbody></table>';
  const link = '<p><a href="https://example.com/a">报名</a></p>';
  await save(record, {
    body: `<h2>一、ISO a</h2><p>1 &lt; 2 ＄｛</p>${table}${link}<img src="${await room.picture(record)}">`,
  });
  await attach(record, '回执.txt', '回执');
  await publish(record);
  await save(record, { title: '未发布的', summary: '未发布的', body: '<p>未发布的</p>' });
  await attach(record, '未发布的.txt', '无');
  const address = await addressOf(record);

  const { subject, body, attachments, remarks } = await mail.data('fromNotice', { noticeId: record.id });
  expect(subject).toBe('年会 $ {年度}');
  expect(body.split('\n\n')).toEqual([
    subject,
    '1号',
    '一、ISO a',
    '1 < 2 ＄ ｛',
    '事项 | 日期\n报名 缴费 | 5 日',
    '报名 ( https://example.com/a )',
    '［图片］',
    `在线阅读：${address}`,
  ]);
  expect(attachments).toMatchObject([{ fileName: '回执.txt', bytes: 6 }]);
  expect(remarks).toEqual(['邮件是纯文本，不含正文里的 1 张图片。']);
  const draftMail = {
    subject,
    body,
    attachmentIds: [attachments[0].id],
    audience: { typed: 'a@example.com' },
  };
  expect(await mail.data('preview', draftMail)).toMatchObject({ sendable: 1, sample: { subject, body } });

  expect(await sms.data('fromNotice', { noticeId: record.id })).toEqual({
    title: '年会 ${年度}',
    number: '1号',
    summary: '摘要',
    address,
  });
});

test('what a mail cannot hold is named', async () => {
  const record = await draft('长文', { summary: '摘要' });
  await save(record, { body: `<p>${'长'.repeat(20_000)}</p>` });
  await attach(record, '大.txt', 'a'.repeat(15 * 2 ** 20 + 1));
  for (let count = 1; count <= 11; count += 1) await attach(record, `${count}.txt`, '表');
  await room.place(record, 'www公告', { startsOn: '2099-01-01' });
  await publish(record);

  const { body, attachments, remarks } = await mail.data('fromNotice', { noticeId: record.id });
  expect([body, attachments.length]).toEqual(['长文\n\n摘要', 10]);
  expect(remarks).toEqual([
    expect.stringContaining('改用了摘要'),
    expect.stringContaining('没有它的网址'),
    expect.stringContaining('没有附上“大.txt”、“11.txt”'),
  ]);
});

test('only a published notice that the sender may view becomes a message', async () => {
  const [unpublished, withdrawn, published] = [
    await draft('甲'),
    await room.published('乙'),
    await room.published('丙'),
  ];
  await room.step('reviewer', 'withdraw', withdrawn);
  const permissions = ['mail:send', 'sms:send'];
  await server.addRole('blind', { permissions });
  await server.addRole('own', { scope: 'own', permissions: [...permissions, 'notice:view'] });
  const [blind, own] = [
    await server.addAccount('li', { roles: ['blind'] }),
    await server.addAccount('wu', { roles: ['own'] }),
  ];
  for (const channel of [mail, sms]) {
    const status = async (api, { id }) => (await api.post('fromNotice', { noticeId: id })).status;
    expect([
      await status(channel, unpublished),
      await status(channel, withdrawn),
      await status(channel.as(blind), published),
      await status(channel.as(own), published),
    ]).toEqual([409, 409, 403, 404]);
  }
});
