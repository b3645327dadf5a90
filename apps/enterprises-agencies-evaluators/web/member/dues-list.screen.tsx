import { RecordListPage } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { duesApi } from '../../contract';

export default function DuesList(): ReactNode {
  return (
    <RecordListPage
      api={duesApi}
      searchHint="会员名称或票据号"
      filters={['memberId']}
      columns={['year', 'memberId', 'amount', 'paidOn', 'receiptNumber', 'remark']}
      form={[{ fields: ['memberId', 'year', 'amount', 'paidOn', 'receiptNumber', 'remark'] }]}
    />
  );
}
