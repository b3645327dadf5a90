import type { ReactNode } from 'react';
import { InvoiceTable } from './invoice-table';

export default function InvoiceList(): ReactNode {
  return (
    <InvoiceTable
      filters={['departmentId', 'category']}
      columns={[
        'number',
        'issueDate',
        'sellerName',
        'gross',
        'category',
        'claimantId',
        'departmentId',
        'status',
      ]}
    />
  );
}
