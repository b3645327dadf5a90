import { useSession } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { InvoiceTable } from './invoice-table';

export default function MyInvoices(): ReactNode {
  return (
    <InvoiceTable
      fixed={{ claimantId: useSession().user.id }}
      filters={['category']}
      columns={['number', 'issueDate', 'sellerName', 'gross', 'category', 'status', 'reason']}
    />
  );
}
