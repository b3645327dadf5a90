import { RecordListPage, related } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { agencyApi, evaluatorApi } from '../../contract';
import { workTabs } from '../certification-tabs';

export default function AgencyList(): ReactNode {
  return (
    <RecordListPage
      api={agencyApi}
      searchHint="名称、拼音、信用代码、批准号或领域"
      filters={['region', 'highestLevel', 'status']}
      columns={['name', 'approvalNumber', 'schemes', 'highestLevel', 'region', 'validTo', 'status']}
      form={[
        { title: '机构', fields: ['name', 'creditCode', 'approvalNumber'] },
        { title: '资质', fields: ['schemes', 'validFrom', 'validTo', 'highestLevel'] },
        {
          title: '联系方式',
          fields: ['contact', 'mobile', 'otherMobiles', 'landline', 'email', 'region', 'address', 'remark'],
        },
      ]}
      related={[
        related({
          title: '评审员',
          api: evaluatorApi,
          by: 'agencyId',
          columns: ['name', 'registrationNumber', 'grade', 'mobile', 'validTo', 'status'],
          path: '/evaluator/list',
        }),
        ...workTabs('agencyId'),
      ]}
    />
  );
}
