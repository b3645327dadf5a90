import { PurposeLine, RecordListPage, related } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { branchApi, memberApi } from '../../contract';

export default function BranchList(): ReactNode {
  return (
    <RecordListPage
      api={branchApi}
      summary={<PurposeLine api={branchApi} />}
      searchHint="名称、拼音、负责人或挂靠单位"
      filters={['kind']}
      columns={['name', 'kind', 'head', 'secretary', 'hostUnit', 'termTo']}
      form={[
        {
          fields: [
            'name',
            'kind',
            'landline',
            'head',
            'secretary',
            'termFrom',
            'termTo',
            'hostUnit',
            'remark',
          ],
        },
      ]}
      related={[
        related({
          title: '会员',
          api: memberApi,
          by: 'branchId',
          columns: ['name', 'number', 'tier', 'joinedOn', 'status'],
          path: '/member',
        }),
      ]}
    />
  );
}
