import { defineOperation, fieldSchema, fileSchema, idSchema } from '@qmc/contract';
import { defineRecord, extendInput, recordApi } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { audienceApi } from './audience';
import { channelVerb } from './channels';
import {
  addressingShape,
  confirmationShape,
  dispatchApi,
  dispatchPreviewSchema,
  mailAttachmentSchema,
} from './dispatch';
import { PROVIDER_TIMEOUT_FIELD, providerApi, providerSecretSchema } from './provider';

export const MAX_MAIL_ATTACHMENTS = 10;
/** Of one mail's attachments together. Encoding adds a third. */
export const MAX_MAIL_BYTES = 15 * 2 ** 20;

export const mailTemplate = defineRecord({
  name: 'mailTemplate',
  area: 'outreach',
  label: '邮件模板',
  title: 'name',
  readable: 'association-wide',
  unique: [['name']],
  fields: {
    name: { type: 'name', label: '模板名称', max: 100, required: true, searchable: true, sortable: true },
    subject: { type: 'text', label: '主题', max: 200, required: true, searchable: true },
    body: {
      type: 'text',
      label: '正文',
      max: 20_000,
      multiline: true,
      required: true,
      hint: '因人而异的内容写成变量，如 ${名称}',
    },
  },
});

export const mailTemplateApi = recordApi(mailTemplate);

export const DEFAULT_MAILS_A_MINUTE = 60;

export const SMTP_FIELDS = {
  host: { type: 'text', label: '服务器地址', max: 253, required: true, hint: 'smtp.example.com' },
  port: { type: 'integer', label: '端口', min: 1, max: 65_535, required: true },
  security: {
    type: 'choice',
    label: '加密方式',
    options: { tls: 'SSL/TLS', starttls: 'STARTTLS', none: '不加密' },
    required: true,
  },
  user: { type: 'text', label: '登录账号', max: 254, hint: '服务器不要求登录时留空' },
  fromAddress: { type: 'email', label: '发件邮箱', required: true },
  fromName: { type: 'text', label: '发件人名称', max: 50 },
  timeoutSeconds: PROVIDER_TIMEOUT_FIELD,
  perMinute: {
    type: 'integer',
    label: '每分钟最多发送（封）',
    min: 1,
    max: 60_000,
    hint: `留空为 ${DEFAULT_MAILS_A_MINUTE}，请按服务商的限额填写`,
  },
} as const;

export const TRIAL_RECIPIENT_FIELD = {
  type: 'email',
  label: '测试收件邮箱',
  hint: '留空则只测试连接和登录',
} as const;

const smtpShape = {
  host: fieldSchema(SMTP_FIELDS.host),
  port: fieldSchema(SMTP_FIELDS.port),
  security: fieldSchema(SMTP_FIELDS.security),
  user: z.optional(fieldSchema(SMTP_FIELDS.user)),
  fromAddress: fieldSchema(SMTP_FIELDS.fromAddress),
  fromName: z.optional(fieldSchema(SMTP_FIELDS.fromName)),
  timeoutSeconds: fieldSchema(SMTP_FIELDS.timeoutSeconds),
  perMinute: z.optional(fieldSchema(SMTP_FIELDS.perMinute)),
};
const smtpSchema = z.object({
  host: z.string(),
  port: z.int(),
  security: z.string(),
  user: z.nullish(z.string()),
  fromAddress: z.string(),
  fromName: z.nullish(z.string()),
  timeoutSeconds: z.int(),
  perMinute: z.nullish(z.int()),
});
export type SmtpSettings = z.output<typeof smtpSchema>;

const provider = providerApi<SmtpSettings>(
  'mail',
  z.strictObject({ ...smtpShape, secret: providerSecretSchema }),
  smtpSchema,
);

const draftShape = {
  ...addressingShape,
  subject: fieldSchema(mailTemplate.fields.subject),
  body: fieldSchema(mailTemplate.fields.body),
  attachmentIds: z.optional(
    z.array(idSchema).check(z.maxLength(MAX_MAIL_ATTACHMENTS, `一封邮件最多 ${MAX_MAIL_ATTACHMENTS} 个附件`)),
  ),
};
const draftSchema = z.strictObject(draftShape);
export type MailDraft = z.output<typeof draftSchema>;

export const mailApi = {
  ...provider,
  ...audienceApi('mail'),
  ...dispatchApi('mail'),
  test: extendInput(provider.test, { to: z.optional(fieldSchema(TRIAL_RECIPIENT_FIELD)) }),
  attach: defineOperation({
    ...channelVerb('mail', 'attach', 'send', '保存一个邮件附件，保留一天'),
    input: z.strictObject({ file: fileSchema }),
    output: mailAttachmentSchema,
  }),
  file: defineOperation({
    ...channelVerb('mail', 'file/{fileId}', 'view', '发件箱里邮件的附件'),
    method: 'GET',
    input: z.strictObject({ fileId: idSchema }),
    output: z.unknown(),
  }),
  preview: defineOperation({
    ...channelVerb('mail', 'preview', 'send', '谁会收到邮件，以及样例'),
    input: draftSchema,
    output: dispatchPreviewSchema,
  }),
  send: defineOperation({
    ...channelVerb('mail', 'send', 'send', '排队给每个收件人发一封邮件'),
    input: z.strictObject({ ...draftShape, ...confirmationShape }),
    output: z.object({ id: z.string() }),
  }),
};
