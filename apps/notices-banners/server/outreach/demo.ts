import { addRecord } from '@qmc/records/server';
import { DAY, inNameOf, timestamp } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { mailTemplate, NAME_FACT, smsOptOut, smsSignature, smsTemplate } from '../../contract';
import { gather } from './audience/gather';
import { planDispatch } from './dispatch/plan';
import { queueDispatch } from './dispatch/queue';
import { mailChannel } from './mail/channel';
import { outreachTables } from './tables';

const MAILS = [
  {
    name: '会费提醒',
    subject: '关于缴纳 ${年度} 年度会费的提醒',
    body: '${名称}：\n\n贵单位 ${年度} 年度的会费已可缴纳，请于 ${截止日期} 前办理。如已缴纳，请忽略本邮件。\n\n示例协会秘书处',
  },
  {
    name: '会议通知',
    subject: '${会议名称}通知',
    body: '${名称}：\n\n${会议名称}定于 ${时间} 在${地点}召开，议程见附件，请准时参加。\n\n示例协会秘书处',
  },
];

const MESSAGES = [
  ['会费提醒', '${name}：贵单位${year}年度会费已可缴纳，详情请咨询秘书处。'],
  ['会议通知', '${name}您好，${meeting}定于${time}召开，请准时参加。'],
  ['证书到期提醒', '${name}：贵单位的证书${number}将于${date}到期，请及时办理复评换证。'],
  ['监督审核提醒', '${name}：贵单位证书${number}的监督审核截止日为${date}，请尽快安排。'],
  ['通知发布', '${name}：协会已发布${title}，请到官网查阅。'],
];

const SENT = [
  ['关于召开示例会员大会的通知', '示例会员大会定于下月在示例会议中心召开，请安排一位代表参加。', 12],
  ['示例质量月活动安排', '今年质量月的活动安排已在官网发布，欢迎贵单位报名。', 3],
] as const;

/** As if a provider had taken all but one. Its job is dropped, as the demo has no provider and must send nothing. */
async function addSentMail(
  context: WriteContext,
  subject: string,
  text: string,
  daysAgo: number,
): Promise<void> {
  const body = `\${名称}：\n\n${text}\n\n示例协会秘书处`;
  const gathered = await gather(context, mailChannel, { groups: [{ source: 'member' }] });
  const bindings = [{ variable: '名称', fact: NAME_FACT }];
  const plan = await planDispatch(
    context,
    mailChannel,
    { title: subject, subject, body },
    gathered,
    bindings,
  );
  const { id } = await queueDispatch(context, plan, { key: `demo ${subject}`, fingerprint: '' });
  const [db, at] = [outreachTables(context), timestamp(-daysAgo * DAY)];
  await db.deleteFrom('job').where('id', '=', id).execute();
  await db.updateTable('dispatch').set({ state: 'done', createdAt: at }).where('id', '=', id).execute();
  const waiting = db
    .updateTable('dispatchRecipient')
    .where((row) => row.and({ dispatchId: id, outcome: 'pending' }));
  await waiting
    .set({ outcome: 'refused', detail: '550 示例：邮箱不存在', at })
    .where('position', '=', daysAgo)
    .execute();
  await waiting.set({ outcome: 'accepted', at }).execute();
}

export async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const context = await inNameOf(system, 'reviewer');
  for (const mail of MAILS) await addRecord(context, mailTemplate, mail);
  for (const [subject, text, daysAgo] of SENT) await addSentMail(context, subject, text, daysAgo);
  const { id: signatureId } = await addRecord(context, smsSignature, {
    name: '示例协会',
    remark: '日常通知',
  });
  for (const [index, [name, text]] of MESSAGES.entries())
    await addRecord(context, smsTemplate, { name, text, signatureId, code: `SMS_00000000${index + 1}` });
  await addRecord(context, smsOptOut, { name: '示例会员联系人', mobile: '19900000302', reason: '来电要求' });
  await addRecord(context, smsOptOut, { name: '未知', mobile: '19900009999', reason: '回复 R' });
}
