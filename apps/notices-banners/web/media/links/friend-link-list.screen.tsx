import { RecordListPage } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { friendLinkApi } from '../../../contract';

export default function FriendLinkList(): ReactNode {
  return (
    <RecordListPage
      api={friendLinkApi}
      searchHint="名称、拼音、网址或分类"
      filters={['status']}
      columns={['name', 'url', 'category', 'status', 'remark']}
      form={[{ fields: ['name', 'url', 'category', 'remark'] }]}
    />
  );
}
