import { formatDate, groupYuan, today } from '@qmc/contract';
import type { Letter, Mailing, MessageTemplate } from '@qmc/notices-banners/services';
import type { Contact } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import { NOTICE_KINDS } from '../../contract';
import type { Demand, DuesPolicy, NoticeDraft } from '../../contract';

// Each fact's other names, in lower case and without underscores. Providers allow an SMS only Latin names.
const FACTS = {
  名称: '会员名称 单位名称 name company member',
  联系人: 'contact person',
  年度: '年份 year',
  金额: '会费 amount money fee',
  截止日期: '日期 date deadline duedate time',
  落款: 'issuer',
  收款账户: 'account',
  账单明细: '',
};

const inWords = (day: string): string => formatDate(day, 'YYYY年MM月DD日');

export function letterOf(
  { name, total, bills }: Demand,
  contact: Contact,
  { issuer, account }: DuesPolicy,
): Letter {
  const facts: Record<keyof typeof FACTS, string | string[]> = {
    名称: name,
    联系人: contact.person ?? name,
    年度: bills.map(({ year }) => year).join('、'),
    金额: total,
    截止日期: inWords(String(bills.map(({ dueOn }) => dueOn).sort()[0])),
    落款: issuer,
    收款账户: account?.split('\n') ?? '请向秘书处询问',
    账单明细: [
      ...bills.map(
        ({ year, balance, dueOn }) =>
          `${year} 年度：${groupYuan(balance)} 元，截止日期 ${inWords(dueOn)}${dueOn < today() ? '（已逾期）' : ''}`,
      ),
      `合计 ${groupYuan(total)} 元。`,
    ],
  };
  return { contact, facts };
}

const OPENINGS = { notice: '根据章程和会费标准，请缴纳以下会费：', reminder: '我们还没有收到以下会费：' };

function bind(variable: string): Mailing['bindings'][number] {
  const name = variable.toLowerCase().replaceAll('_', '');
  const [fact] =
    Object.entries(FACTS).find(([each, others]) => name && [each, ...others.split(' ')].includes(name)) ?? [];
  return fact ? { variable, fact } : { variable, text: '＿＿' };
}

/** With a `problem`, it will do for checking the recipients, but not for sending. */
export function wordingOf(
  { kind, channel, templateId }: NoticeDraft,
  templates: readonly MessageTemplate[],
): Pick<Mailing, 'wording' | 'bindings'> & { problem?: string } {
  const title = `会费${NOTICE_KINDS[kind]}`;
  if (templateId === undefined && channel === 'sms')
    return {
      wording: { title, subject: null, body: '' },
      bindings: [],
      problem: '请选择短信模板。它可以使用 ${name}、${year}、${amount} 和 ${date}',
    };
  if (templateId === undefined) {
    const body = `\${名称}：\n${OPENINGS[kind]}\n\${账单明细}\n汇款时请注明会员名称和年度。如已缴纳，请忽略本邮件。\n\n收款账户：\n\${收款账户}\n\n\${落款}`;
    return {
      wording: { title, subject: `${title}：\${名称}`, body },
      bindings: ['名称', '账单明细', '收款账户', '落款'].map(bind),
    };
  }
  const template = templates.find(({ id }) => id === templateId);
  if (!template) throw invalidField('templateId', '该模板不存在或已被删除，请重新选择');
  const bindings = template.variables.map(bind);
  const unknown = bindings.find(({ fact }) => !fact);
  return {
    wording: { templateId },
    bindings,
    problem: unknown && `模板中的 \${${unknown.variable}} 不是会费通知能填写的内容，请换一个模板`,
  };
}
