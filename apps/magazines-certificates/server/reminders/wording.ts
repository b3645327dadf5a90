import type { Mailing, MessageTemplate } from '@qmc/notices-banners/services';
import { invalidField } from '@qmc/server-kit';
import { REMINDER_FACTS, REMINDER_KINDS } from '../../contract';
import type { ReminderBinding, ReminderDraft, ReminderFact, ReminderKind } from '../../contract';

const READY_MAILS = {
  expiry: {
    opening: '贵单位的以下证书即将到期：',
    request: '如需继续持证，请在到期前联系我们办理复评换证。',
  },
  audit: {
    opening: '贵单位的以下证书需要接受监督审核：',
    request: '请尽快联系评价机构安排审核，以免影响证书的有效性。',
  },
};

// In lower case and without underscores. Providers allow an SMS only Latin names.
const OTHER_NAMES: Record<ReminderFact, string> = {
  企业名称: '名称 企业 单位 单位名称 获证企业 name company companyname enterprise org unit holder',
  联系人: 'contact person',
  证书编号:
    '编号 证书号 证书 number no num code cert certno certnum certnumber certcode certificate certificateno',
  日期: '到期日 到期日期 有效期至 截止日期 监督截止日 date time expiry expire expiredate expirydate enddate due duedate deadline',
  认证方案: '方案 证书名称 scheme certname certtype',
  等级: 'level grade',
  发证机构: '落款 issuer',
  证书清单: '',
};

const SUITING = { expiry: /到期|换证/, audit: /监督|年审/ };

export interface Worded {
  templateId: string | null;
  wording: Mailing['wording'];
  bindings: ReminderBinding[];
  /** What must be mended before it can be sent. */
  problems: string[];
}

function byName(variable: string): ReminderBinding {
  const name = variable.toLowerCase().replaceAll('_', '');
  const fact = REMINDER_FACTS.find((each) => [each, ...OTHER_NAMES[each].split(' ')].includes(name));
  return { variable, fact: name ? fact : undefined };
}

function problemsOf(bindings: readonly ReminderBinding[], channel: ReminderDraft['channel']): string[] {
  const takes = (fact: ReminderFact): boolean => bindings.some((binding) => binding.fact === fact);
  if (takes('证书清单') && channel === 'sms') return ['短信放不下“证书清单”，请改用“证书编号”和“日期”'];
  const empty = bindings.filter(({ fact, text }) => !fact && !text?.trim());
  const lacking = takes('证书清单') ? [] : (['证书编号', '日期'] as const).filter((fact) => !takes(fact));
  return [
    ...empty.map(({ variable }) => `请为变量 \${${variable}} 选择来源或填写内容`),
    ...(lacking.length > 0 ? [`提醒要写明${lacking.join('和')}，请把模板的变量对应过去，或换一个模板`] : []),
  ];
}

function readyMail(kind: ReminderKind): Worded {
  const { label } = REMINDER_KINDS[kind];
  const { opening, request } = READY_MAILS[kind];
  const body = `\${企业名称}：\n${opening}\n\${证书清单}\n${request}如已办理，请忽略本邮件。\n\n\${发证机构}`;
  return {
    templateId: null,
    wording: { title: label, subject: `${label}：\${企业名称}`, body },
    bindings: ['企业名称', '证书清单', '发证机构'].map(byName),
    problems: [],
  };
}

export function wordingOf(draft: ReminderDraft, templates: readonly MessageTemplate[]): Worded {
  const { kind, channel, templateId, bindings: given = [] } = draft;
  if (templateId === undefined && channel === 'mail') return readyMail(kind);
  const template = templates.find(({ id, name, variables }) =>
    templateId === undefined
      ? SUITING[kind].test(name) && problemsOf(variables.map(byName), channel).length === 0
      : id === templateId,
  );
  if (template) {
    const bindings = template.variables.map(
      (variable) => given.find((each) => each.variable === variable) ?? byName(variable),
    );
    const { id } = template;
    return { templateId: id, wording: { templateId: id }, bindings, problems: problemsOf(bindings, channel) };
  }
  if (templateId !== undefined) throw invalidField('templateId', '该模板不存在或已被删除，请重新选择');
  const { label } = REMINDER_KINDS[kind];
  const problem =
    `请选择短信模板。没有合适的，请先在阿里云申请一个含证书编号 \${number} 和日期 \${date} 的模板，` +
    `审核通过后以“${label}”为名登记到“短信管理 › 模板”`;
  return {
    templateId: null,
    wording: { title: label, subject: null, body: '' },
    bindings: [],
    problems: [problem],
  };
}
