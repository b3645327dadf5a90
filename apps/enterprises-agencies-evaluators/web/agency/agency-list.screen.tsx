import { accreditation, accreditationApi } from '@qmc/magazines-certificates/contract';
import { valueOf } from '@qmc/records/contract';
import type { FieldName, RecordOf } from '@qmc/records/contract';
import { RecordListPage, related, standingsColumn } from '@qmc/records/web';
import type { FormGroup } from '@qmc/records/web';
import { Muted } from '@qmc/ui';
import type { ReactNode } from 'react';
import type { agency } from '../../contract';
import { agencyApi, evaluatorApi } from '../../contract';
import { workTabs } from '../certification-tabs';

const approved = standingsColumn('认可方案和最高等级', accreditation.name);

/** Until an agency has approved schemes, the list shows what was typed for it. */
function schemesOf(record: RecordOf<typeof agency>): ReactNode {
  if (record.standings?.some(({ resource }) => resource === accreditation.name))
    return approved.render(record);
  return <Muted>未登记{record.schemes && `（原填：${record.schemes}）`}</Muted>;
}

function formOf(record: object = {}): FormGroup<FieldName<typeof agency>>[] {
  const typed = ['schemes', 'highestLevel'] as const;
  return [
    { title: '机构', fields: ['name', 'creditCode', 'approvalNumber', 'validFrom', 'validTo'] },
    ...(typed.some((name) => valueOf(record, name) !== null)
      ? [{ title: '原来填写的资质（发证只看“认可方案”）', fields: typed }]
      : []),
    {
      title: '联系方式',
      fields: ['contact', 'mobile', 'otherMobiles', 'landline', 'email', 'region', 'address', 'remark'],
    },
  ];
}

export default function AgencyList(): ReactNode {
  return (
    <RecordListPage
      api={agencyApi}
      searchHint="名称、拼音、信用代码、批准号或领域"
      filters={['region', 'status']}
      columns={['name', 'approvalNumber', 'region', 'validTo', 'status']}
      moreColumns={[{ title: approved.title, maxWidth: 320, render: schemesOf }]}
      otherImports={[accreditationApi]}
      form={formOf}
      related={[
        related({
          title: '认可方案',
          api: accreditationApi,
          by: 'agencyId',
          columns: ['schemeId', 'highestLevel', 'validFrom', 'validTo', 'remark'],
          editing: {
            api: accreditationApi,
            form: [{ fields: ['schemeId', 'highestLevel', 'validFrom', 'validTo', 'remark'] }],
          },
        }),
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
