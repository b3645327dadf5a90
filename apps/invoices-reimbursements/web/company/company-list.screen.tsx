import { PurposeLine, RecordListPage } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { companyApi } from '../../contract';

export default function CompanyList(): ReactNode {
  return (
    <RecordListPage
      api={companyApi}
      summary={<PurposeLine api={companyApi} />}
      searchHint="名称、拼音或税号"
      columns={['name', 'taxId', 'bankName', 'bankAccount', 'landline']}
      form={[
        { title: '开票信息', fields: ['name', 'taxId', 'landline', 'address'] },
        { title: '银行账户', fields: ['bankName', 'bankAccount'] },
        { title: '领导审批', fields: ['leaderId', 'leaderAbove'] },
        { title: '其他', fields: ['claimDays', 'remark'] },
      ]}
    />
  );
}
