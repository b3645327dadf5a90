import { RecordListPage } from '@qmc/ui';
import type { ReactNode } from 'react';
import { enterpriseApi } from '../../contract';

export default function EnterpriseList(): ReactNode {
  return (
    <RecordListPage
      api={enterpriseApi}
      searchHint="名称、拼音、信用代码、联系人或地址"
      filters={['industry', 'ownership', 'size']}
      columns={['name', 'creditCode', 'industry', 'ownership', 'size', 'legalRepresentative', 'foundedOn']}
      widths={{ industry: 170, ownership: 90, size: 76, legalRepresentative: 92 }}
      form={[
        {
          title: '工商登记',
          fields: [
            'name',
            'formerNames',
            'creditCode',
            'registrationNumber',
            'legalRepresentative',
            'foundedOn',
          ],
        },
        { title: '分类', fields: ['industry', 'ownership', 'size'] },
        { title: '联系方式', fields: ['contact', 'landline', 'email', 'address', 'remark'] },
      ]}
    />
  );
}
