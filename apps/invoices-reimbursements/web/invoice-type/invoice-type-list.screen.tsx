import { RecordListPage } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { invoiceTypeApi } from '../../contract';

const FIELDS = ['name', 'numberRule', 'deductible', 'remark'] as const;

export default function InvoiceTypeList(): ReactNode {
  return (
    <RecordListPage
      api={invoiceTypeApi}
      searchHint="名称或拼音"
      filters={['deductible']}
      columns={FIELDS}
      form={[{ fields: FIELDS }]}
    />
  );
}
