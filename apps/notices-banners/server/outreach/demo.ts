import { addRecord } from '@qmc/records/server';
import type { WriteContext } from '@qmc/server-kit';
import { mailTemplate, smsOptOut, smsSignature, smsTemplate } from '../../contract';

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

/** No provider and no sends: the demo has sent nothing, and must not be able to. */
export async function fillDemo(context: WriteContext): Promise<void> {
  for (const mail of MAILS) await addRecord(context, mailTemplate, mail);
  const { id: signatureId } = await addRecord(context, smsSignature, {
    name: '示例协会',
    remark: '日常通知',
  });
  for (const [index, [name, text]] of MESSAGES.entries())
    await addRecord(context, smsTemplate, { name, text, signatureId, code: `SMS_00000000${index + 1}` });
  await addRecord(context, smsOptOut, { name: '示例会员联系人', mobile: '19900000302', reason: '来电要求' });
  await addRecord(context, smsOptOut, { name: '未知', mobile: '19900009999', reason: '回复 R' });
}
