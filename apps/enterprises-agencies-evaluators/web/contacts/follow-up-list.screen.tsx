import { RecordListPage } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { followUpApi } from '../../contract';
import { FOLLOW_UP_FIELDS } from './people-tabs';

export default function FollowUpList(): ReactNode {
  return (
    <RecordListPage
      api={followUpApi}
      searchHint="内容、企业或会员名称"
      filters={['ownerId', 'status']}
      columns={['happenedOn', 'memberId', 'enterpriseId', 'note', 'ownerId', 'nextOn', 'status']}
      form={[{ fields: ['memberId', 'enterpriseId', ...FOLLOW_UP_FIELDS] }]}
    />
  );
}
