import { today } from '@qmc/contract';
import { RecordListPage, related, standingsColumn, useRecordDialog } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { evaluatorApi, selectRelayUnitList, training, trainingApi, transferApi } from '../../contract';
import { workTabs } from '../certification-tabs';

const api = { ...evaluatorApi, sources: { agencyId: selectRelayUnitList } };
const moveApi = { ...transferApi, sources: { toAgencyId: selectRelayUnitList } };

export default function EvaluatorList(): ReactNode {
  const move = useRecordDialog(moveApi, [{ fields: ['toAgencyId', 'movedOn', 'reason'] }]);
  return (
    <>
      {move.element}
      <RecordListPage
        api={api}
        searchHint="姓名、编号或完整的手机号、证件号"
        filters={['agencyId', 'grade', 'status', 'consent']}
        columns={['name', 'registrationNumber', 'grade', 'agencyId', 'mobile', 'validTo', 'status']}
        moreColumns={[standingsColumn('本期学时', training.name)]}
        otherImports={[trainingApi]}
        form={[
          {
            title: '个人信息',
            fields: ['name', 'documentType', 'documentNumber', 'mobile', 'otherMobiles', 'employer', 'email'],
          },
          {
            title: '注册信息',
            fields: [
              'registrationNumber',
              'grade',
              'validFrom',
              'validTo',
              'agencyId',
              'tiedEnterpriseIds',
              'consent',
              'remark',
            ],
          },
        ]}
        related={[
          related({
            title: '继续教育',
            api: trainingApi,
            by: 'evaluatorId',
            sort: [{ field: 'takenOn', order: 'desc' }],
            columns: ['takenOn', 'course', 'hours', 'remark'],
            editing: { api: trainingApi, form: [{ fields: ['course', 'takenOn', 'hours', 'remark'] }] },
          }),
          ...workTabs('evaluatorId'),
          related({
            title: '转所记录',
            api: transferApi,
            by: 'evaluatorId',
            sort: [{ field: 'movedOn', order: 'desc' }],
            columns: ['movedOn', 'fromAgencyId', 'toAgencyId', 'reason'],
          }),
        ]}
        actions={([person, another]) => [
          person?.allowed.update === true &&
            !another &&
            person.status !== 'cancelled' && {
              label: '转所',
              run: () => move.add({ evaluatorId: person.id, movedOn: today() }, person.name),
            },
        ]}
      />
    </>
  );
}
