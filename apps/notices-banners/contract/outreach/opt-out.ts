import { defineRecord, recordApi } from '@qmc/records/contract';

export const smsOptOut = defineRecord({
  name: 'smsOptOut',
  area: 'outreach',
  label: '退订号码',
  title: 'name',
  // An opt-out binds every sender.
  readable: 'association-wide',
  unique: [['mobile']],
  match: [['mobile'], ['name']],
  fields: {
    name: {
      type: 'text',
      label: '机主',
      synonyms: ['姓名', '名称', '联系人', '单位名称'],
      max: 200,
      required: true,
      searchable: true,
      hint: '不知道是谁可填“未知”',
    },
    mobile: {
      type: 'mobile',
      label: '手机号',
      synonyms: ['手机', '手机号码', '退订号码', '号码', '电话'],
      required: true,
      sensitive: true,
    },
    reason: {
      type: 'text',
      label: '退订原因',
      synonyms: ['原因', '备注'],
      max: 200,
      hint: '如：回复 R、来电要求',
    },
  },
});

export const smsOptOutApi = recordApi(smsOptOut);
