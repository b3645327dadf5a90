import { RecordListPage } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { earlierInvoiceApi } from '../../contract';

const FIELDS = ['number', 'code', 'issueDate', 'gross', 'sellerName', 'claimantName', 'paidOn'] as const;

export default function EarlierInvoiceList(): ReactNode {
  return (
    <RecordListPage
      api={earlierInvoiceApi}
      searchHint="号码、销售方或报销人"
      filters={['issueDate']}
      columns={FIELDS}
      form={[{ title: '启用本系统之前已报销的发票，登记后不能再报销', fields: [...FIELDS, 'remark'] }]}
    />
  );
}
