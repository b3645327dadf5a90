import { addDays, today } from '@qmc/contract';
import { permissionOf, writeListAddress } from '@qmc/records/contract';
import type { ListState, SavedView } from '@qmc/records/contract';
import { ListFrame, useActions, useListScreen, useRecordDialog } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { Muted, onDemand, useDialog, useParameter } from '@qmc/ui';
import type { FormValues, RowAction } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import {
  assessment,
  assessmentApi,
  DUE_PARAMETER,
  OPEN,
  OPEN_OFFICES,
  ownerOf,
  selectAgencies,
} from '../../contract';
import type { Assessment } from '../../contract';
import { Deadline } from './deadline';

const CaseDialog = onDemand(() => import(/* webpackChunkName: 'case' */ './case-dialog'), 'CaseDialog');
const CaseOverview = onDemand(() => import(/* webpackChunkName: 'case' */ './case-overview'), 'CaseOverview');
const DueCertificates = onDemand(() => import('./due-certificates'), 'DueCertificates');
const OfficesDialog = onDemand(() => import('./offices-dialog'), 'OfficesDialog');

const api = { ...assessmentApi, sources: { agencyId: selectAgencies } };
const FORM = [
  { fields: ['enterpriseId', 'schemeId', 'agencyId', 'kind', 'level', 'scope', 'appliedOn', 'remark'] },
];

function view(name: string, filters: ListState['filters']): SavedView {
  return { name, search: writeListAddress({ filters }) };
}

const MORE_COLUMNS = [
  { title: '期限', render: (record: Assessment) => <Deadline record={record} /> },
  { title: '负责人', maxWidth: 114, render: (record: Assessment) => ownerOf(record) ?? <Muted>—</Muted> },
];

export default function AssessmentList(): ReactNode {
  const { can } = useSession();
  const screen = useListScreen(assessmentApi);
  const actions = useActions(assessmentApi, screen.clear, CaseDialog);
  const dialog = useRecordDialog(api, FORM, ({ id }) => screen.open(id));
  const offices = useDialog(OfficesDialog);
  const [due, setDue] = useParameter(DUE_PARAMETER);
  const adds = can(permissionOf(assessment, 'add'));
  const add = (values: FormValues): void => dialog.add({ ...values, appliedOn: today() });
  const actionsOf = (records: Assessment[]): RowAction[] => [
    ...actions.of(records),
    ...records
      .filter(({ allowed }) => allowed.update && records.length === 1)
      .map((record) => ({ label: '编辑', run: () => dialog.edit(record) })),
  ];
  return (
    <ListFrame
      screen={screen}
      searchHint="企业名称、拼音或项目编号"
      filters={['schemeId', 'kind', 'status']}
      columns={['name', 'schemeId', 'kind', 'agencyId', 'status']}
      moreColumns={MORE_COLUMNS}
      views={[
        view('进行中', { status: OPEN }),
        view('已超期', { dueOn: { to: addDays(today(), -1) } }),
        view('待评审', { status: 'reviewing' }),
      ]}
      buttons={
        <>
          {can(OPEN_OFFICES) && <Button onClick={() => offices.open({})}>机构账号</Button>}
          {adds && <Button onClick={() => setDue('all')}>待立项</Button>}
        </>
      }
      adding={
        adds && {
          label: '登记申请',
          run: () => add({ kind: 'initial' }),
          advice: '（须先有企业、评价机构和认证方案）',
        }
      }
      mainAction={(record) =>
        actions
          .of([record])
          .find(
            ({ verb, danger }) => !danger && verb !== 'reassign' && record.allowed.actions?.includes(verb),
          )
      }
      moreActions={actionsOf}
      detail={{
        actionsOf: (record) => actionsOf([record]),
        overview: (record) => <CaseOverview record={record} />,
      }}
    >
      {dialog.element}
      {actions.element}
      {offices.element}
      {adds && due && <DueCertificates key={due} which={due} onAdd={add} onClose={() => setDue()} />}
    </ListFrame>
  );
}
