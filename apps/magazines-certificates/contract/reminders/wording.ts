/** What a reminder can be about, with the certificate's field that holds the date. */
export const REMINDER_KINDS = {
  expiry: { label: '证书到期提醒', field: 'expiresOn', dateLabel: '有效期至' },
  audit: { label: '监督审核提醒', field: 'auditDueOn', dateLabel: '监督截止日' },
} as const;
export type ReminderKind = keyof typeof REMINDER_KINDS;

export const REMINDER_CHANNELS = {
  mail: { label: '邮件', address: '邮箱', unit: '封' },
  sms: { label: '短信', address: '手机号', unit: '条' },
} as const;
export type ReminderChannel = keyof typeof REMINDER_CHANNELS;

/** What a template's variable can stand for. 证书清单 has a line for each certificate, with its date. */
export const REMINDER_FACTS = [
  '企业名称',
  '联系人',
  '证书编号',
  '日期',
  '认证方案',
  '等级',
  '发证机构',
  '证书清单',
] as const;
export type ReminderFact = (typeof REMINDER_FACTS)[number];
