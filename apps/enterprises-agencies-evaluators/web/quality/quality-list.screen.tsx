import { RecordListPage } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { qualityApi } from '../../contract';

export default function QualityList(): ReactNode {
  return (
    <RecordListPage
      api={qualityApi}
      searchHint="产品、企业、型号、标准或报告编号"
      filters={['enterpriseId', 'grade']}
      columns={['product', 'model', 'enterpriseId', 'grade', 'standard', 'reportNumber', 'validTo']}
      form={[
        { title: '产品', fields: ['enterpriseId', 'product', 'model'] },
        {
          title: '分级',
          fields: ['standard', 'validFrom', 'validTo', 'testBody', 'reportNumber', 'grade', 'remark'],
        },
      ]}
    />
  );
}
