import { RecordListPage } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { expertApi } from '../../contract';

export default function ExpertList(): ReactNode {
  return (
    <RecordListPage
      api={expertApi}
      searchHint="姓名、拼音、单位、领域或委员会"
      filters={['status', 'consent']}
      columns={['name', 'employer', 'jobTitle', 'specialties', 'mobile', 'termTo', 'status']}
      form={[
        { title: '专家', fields: ['name', 'jobTitle', 'employer', 'specialties', 'biography', 'remark'] },
        { title: '任职', fields: ['committee', 'termFrom', 'termTo', 'tiedEnterpriseIds', 'consent'] },
        { title: '联系方式', fields: ['mobile', 'otherMobiles', 'landline', 'email'] },
      ]}
    />
  );
}
