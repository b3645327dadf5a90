import { RecordListPage } from '@qmc/ui';
import type { ReactNode } from 'react';
import { areaApi } from '../../contract';

export default function AreaList(): ReactNode {
  return (
    <RecordListPage
      api={areaApi}
      searchHint="区域名称或拼音"
      filters={['provinces']}
      columns={['name', 'provinces', 'remark']}
      widths={{ name: 160, provinces: 520 }}
      form={[{ fields: ['name', 'provinces', 'remark'] }]}
    />
  );
}
