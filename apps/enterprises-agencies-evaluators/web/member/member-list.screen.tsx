import { RecordListPage, related } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { duesApi, memberApi } from '../../contract';

export default function MemberList(): ReactNode {
  return (
    <RecordListPage
      api={memberApi}
      searchHint="名称、拼音、会员编号或联系人"
      filters={['branchId', 'tier', 'status']}
      columns={['name', 'number', 'kind', 'tier', 'branchId', 'joinedOn', 'status']}
      form={[
        { title: '会籍', fields: ['name', 'kind', 'number', 'branchId', 'tier', 'joinedOn', 'enterpriseId'] },
        {
          title: '联系方式',
          fields: ['contact', 'mobile', 'otherMobiles', 'landline', 'email', 'region', 'address', 'remark'],
        },
      ]}
      related={[
        related({
          title: '会费',
          api: duesApi,
          by: 'memberId',
          sort: [{ field: 'year', order: 'desc' }],
          columns: ['year', 'amount', 'paidOn', 'receiptNumber', 'remark'],
          editing: {
            api: duesApi,
            form: [{ fields: ['year', 'amount', 'paidOn', 'receiptNumber', 'remark'] }],
          },
        }),
      ]}
    />
  );
}
