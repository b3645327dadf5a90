import { RecordListPage } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { areaApi } from '../../contract';

export default function AreaList(): ReactNode {
  return (
    <RecordListPage
      api={areaApi}
      searchHint="区域名称或拼音"
      filters={['provinces']}
      columns={['name', 'provinces', 'remark']}
      form={[{ fields: ['name', 'provinces', 'remark'] }]}
    />
  );
}
