import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { MailService, Outreach, SmsService, until } from '@qmc/notices-banners/testing';
import { Records, useServer } from '@qmc/testing';
import { Secretariat } from '../../testing/secretariat';

let smtp, aliyun, cashier;
afterEach(() => Promise.all([smtp.stop(), aliyun.stop()]));
const server = useServer();
const office = new Secretariat(server);
const notices = new Records('duesNotice', () => cashier);
const [contacts, enterprises] = ['contact', 'enterprise'].map(
  (name) => new Records(name, () => server.admin),
);

beforeEach(async () => {
  [smtp, aliyun] = [await new MailService().start(), await new SmsService().start()];
  await new Outreach('mail', () => server.admin).data('saveSettings', smtp.settings);
  await new Outreach('sms', () => server.admin).data('saveSettings', aliyun.settings);
  cashier = await server.addAccount('wang', { roles: ['cashier'] });
  await office.rate('member', 2020, '2000');
  await office.policy({ account: '户名：示例协会\n账号：0000' });
});

const BY_MAIL = { kind: 'notice', channel: 'mail' };
const addresses = async (draft) =>
  Object.fromEntries(
    (await notices.data('preview', draft)).rows.map(({ name, address, obstacle }) => [
      name,
      obstacle ?? address,
    ]),
  );

test('each member gets one mail for all its unpaid years, at its finance contact, and not again at once', async () => {
  const { id: enterpriseId } = await enterprises.add({ name: '乙集团', email: 'office@example.com' });
  const first = await office.admit('甲', { email: 'main@example.com' });
  await office.bills.add({ memberId: first.id, year: 2020, amount: '0.5' });
  await office.admit('乙', { enterpriseId });
  await office.admit('某个人', { enterpriseId, kind: 'person' });
  const paid = await office.admit('丁', { email: 'paid@example.com' });
  await office.bills.data('pay', { id: (await office.bills.list({ filters: { memberId: paid.id } }))[0].id });
  await contacts.add({ memberId: first.id, name: '质量', roles: 'quality', email: 'quality@example.com' });
  await contacts.add({ memberId: first.id, name: '没有邮箱', roles: 'finance', mobile: '19900000001' });
  expect(await addresses(BY_MAIL)).toEqual({
    甲: 'main@example.com',
    乙: 'office@example.com',
    某个人: expect.stringContaining('邮箱'),
  });
  await contacts.add({ enterpriseId, name: '会计', roles: 'finance,quality', email: 'finance@example.com' });

  await office.bills.add({ memberId: paid.id, year: 2099, amount: '1' });
  expect(Object.keys(await addresses({ ...BY_MAIL, kind: 'reminder' }))).not.toContain('丁');
  await office.bills.data('delete', { ids: [(await office.billOf(paid, 2099)).id] });

  const request = { ...BY_MAIL, requestKey: randomUUID(), expected: 2 };
  expect(await notices.data('send', request)).toEqual(await notices.data('send', request));
  await until(() => smtp.received.length === 2);
  expect(smtp.recipients.sort()).toEqual(['finance@example.com', 'main@example.com']);
  expect((await smtp.mailTo('main@example.com')).text).toMatch(
    /2020 年度：0\.50 元.*已逾期[^]*2,000\.00 元[^]*合计 2,000\.50 元[^]*户名：示例协会\n账号：0000/,
  );
  expect(await addresses(BY_MAIL)).toMatchObject({ 甲: '7 天内已发送过', 乙: '7 天内已发送过' });
  for (const draft of [{ again: true }, { kind: 'reminder' }])
    expect((await notices.data('preview', { ...BY_MAIL, ...draft })).messages).toBe(2);
  expect((await office.bills.as(cashier).list({ keyword: '某个人' }))[0].standings).toMatchObject([
    { label: '未能送达' },
  ]);
});

test('an SMS needs a template whose variables a bill can fill', async () => {
  await office.admit('甲', { mobile: '19900000002' });
  const sms = new Outreach('sms', () => server.admin);
  const draft = { kind: 'reminder', channel: 'sms', requestKey: randomUUID() };
  expect((await notices.post('send', draft)).msg).toContain('请选择短信模板');
  expect(
    (await notices.post('send', { ...draft, templateId: await sms.template('${name}${place}') })).msg,
  ).toContain('${place}');
  const { id } = await notices.data('send', {
    ...draft,
    templateId: await sms.template('${name}欠${amount}元'),
  });
  await until(() => aliyun.numbers.length > 0);
  expect(aliyun.numbers).toEqual(['19900000002']);
  expect(
    (await server.rows('dispatchRecipient')).find(({ dispatchId }) => dispatchId === id).ownValues,
  ).toContain('2000.00');
});
