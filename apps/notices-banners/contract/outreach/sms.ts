import { defineOperation, fieldSchema, idSchema, integerBetween } from '@qmc/contract';
import { defineRecord, recordApi } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { audienceApi, MAX_RECIPIENTS } from './audience';
import { MAX_SMS_LENGTH } from './billing';
import { channelVerb } from './channels';
import { addressingShape, confirmationShape, dispatchApi, dispatchPreviewSchema } from './dispatch';
import { PROVIDER_TIMEOUT_FIELD, providerApi, providerSecretSchema } from './provider';

export const smsSignature = defineRecord({
  name: 'smsSignature',
  area: 'outreach',
  label: '短信签名',
  title: 'name',
  readable: 'association-wide',
  unique: [['name']],
  fields: {
    name: {
      type: 'text',
      label: '签名名称',
      max: 30,
      required: true,
      searchable: true,
      hint: '与阿里云审核通过的一致，不带【】',
    },
    remark: { type: 'text', label: '用途', max: 200 },
  },
});

export const smsSignatureApi = recordApi(smsSignature);

export const smsTemplate = defineRecord({
  name: 'smsTemplate',
  area: 'outreach',
  label: '短信模板',
  title: 'name',
  readable: 'association-wide',
  unique: [['name']],
  fields: {
    name: { type: 'name', label: '模板名称', max: 100, required: true, searchable: true, sortable: true },
    code: {
      type: 'key',
      label: '模板 CODE',
      required: true,
      searchable: true,
      hint: '阿里云分配的，如 SMS_123456789',
    },
    signatureId: { type: 'reference', label: '签名', to: 'smsSignature', required: true },
    text: {
      type: 'text',
      label: '模板内容',
      max: MAX_SMS_LENGTH,
      multiline: true,
      required: true,
      searchable: true,
      hint: '照抄阿里云审核通过的内容，变量写成 ${name}；它只用于预览和计算条数',
    },
  },
});

export const smsTemplateApi = recordApi(smsTemplate);

export const ALIYUN_FIELDS = {
  endpoint: { type: 'link', label: '服务地址', required: true, hint: 'https://dysmsapi.aliyuncs.com' },
  accessKeyId: { type: 'key', label: 'AccessKey ID', required: true },
  timeoutSeconds: PROVIDER_TIMEOUT_FIELD,
} as const;

const aliyunSchema = z.object({ endpoint: z.string(), accessKeyId: z.string(), timeoutSeconds: z.int() });
export type AliyunSettings = z.output<typeof aliyunSchema>;

const givenSettings = z.strictObject({
  endpoint: fieldSchema(ALIYUN_FIELDS.endpoint),
  accessKeyId: fieldSchema(ALIYUN_FIELDS.accessKeyId),
  timeoutSeconds: fieldSchema(ALIYUN_FIELDS.timeoutSeconds),
  secret: providerSecretSchema,
});

const draftShape = { ...addressingShape, templateId: idSchema };
const draftSchema = z.strictObject(draftShape);
export type SmsDraft = z.output<typeof draftSchema>;

export const smsApi = {
  ...providerApi<AliyunSettings>('sms', givenSettings, aliyunSchema),
  ...audienceApi('sms'),
  ...dispatchApi('sms'),
  preview: defineOperation({
    ...channelVerb('sms', 'preview', 'send', '谁会收到短信、样例和计费条数'),
    input: draftSchema,
    output: dispatchPreviewSchema,
  }),
  send: defineOperation({
    ...channelVerb('sms', 'send', 'send', '排队给每个不同的号码发一条短信'),
    input: z.strictObject({ ...draftShape, ...confirmationShape }),
    output: z.object({ id: z.string() }),
  }),
  checkReceipt: defineOperation({
    ...channelVerb('sms', 'checkReceipt', 'send', '向服务商查询一条短信是否送达'),
    input: z.strictObject({ id: idSchema, position: integerBetween(0, MAX_RECIPIENTS) }),
    output: z.object({ message: z.string() }),
  }),
};
