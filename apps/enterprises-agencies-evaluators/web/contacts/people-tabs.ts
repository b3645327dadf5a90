import { textOf } from '@qmc/records/contract';
import type { RecordMeta } from '@qmc/records/contract';
import { related } from '@qmc/records/web';
import type { Related } from '@qmc/records/web';
import { contactApi, followUpApi } from '../../contract';

export const FOLLOW_UP_FIELDS = ['happenedOn', 'ownerId', 'note', 'nextOn'] as const;

function mainContact(owner: RecordMeta): string {
  const facts = ['contact', 'mobile', 'landline', 'email'].flatMap((name) => textOf(owner, name) ?? []);
  return `主要联系人：${facts.join('，') || '未填写'}（在“基本信息”中）`;
}

/** An enterprise and its member show each other's too. */
export function peopleTabs(by: 'enterpriseId' | 'memberId'): Related[] {
  return [
    related({
      title: '联系人',
      api: contactApi,
      by,
      intro: mainContact,
      columns: ['name', 'roles', 'jobTitle', 'mobile', 'landline', 'email'],
      editing: {
        api: contactApi,
        form: [{ fields: ['name', 'roles', 'jobTitle', 'mobile', 'landline', 'email', 'remark'] }],
      },
    }),
    related({
      title: '跟进记录',
      api: followUpApi,
      by,
      columns: ['happenedOn', 'note', 'ownerId', 'nextOn', 'status'],
      editing: { api: followUpApi, form: [{ fields: FOLLOW_UP_FIELDS }] },
    }),
  ];
}
