import { permissionOf } from '@qmc/records/contract';
import { FieldText, ListFrame, related, useListScreen, useRecordDialog } from '@qmc/records/web';
import { useQuery, useSession } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { approvalBatch, batchApi, entryApi, objectionApi } from '../../contract';
import type { Entry } from '../../contract';
import { RecordLink } from '../record-link';
import { BATCH_FORM } from './batch-form';
import { BatchPanel } from './batch-panel';
import { OpenBatches } from './open-batches';
import { useApprovalActions } from './use-approval-actions';

function BatchState({ entry }: { entry: Entry }): ReactNode {
  const { data } = useQuery(batchApi.detail, { id: entry.batchId }, { quiet: true });
  return data && <FieldText type={approvalBatch} record={data} name="status" />;
}

const CERTIFICATE = {
  title: '证书',
  render: (entry: Entry) => <RecordLink to="certificate" from={entry} />,
};
const BATCH_STATE = {
  title: '批次状态',
  render: (entry: Entry) => <BatchState entry={entry} />,
};

/** The entries of all batches. Filtered by one batch, it is where that batch is worked on. */
export default function ApprovalEntryList(): ReactNode {
  const { can } = useSession();
  const screen = useListScreen(entryApi);
  const { list } = screen;
  const { batchId } = list.state.filters;
  const id = typeof batchId === 'string' ? batchId : '';
  const { data } = useQuery(batchApi.detail, { id }, { skip: id === '' || id.length > 64, quiet: true });
  const batch = data?.id === id ? data : undefined;
  const show = ({ id: chosen }: { id: string }): void =>
    list.change({ keyword: '', filters: { batchId: chosen }, bin: false });
  const dialog = useRecordDialog(batchApi, BATCH_FORM, show);
  const actions = useApprovalActions(screen, batch, show);
  const adds = can(permissionOf(approvalBatch, 'add'));
  return (
    <ListFrame
      screen={screen}
      searchHint="企业名称、拼音或信用代码"
      filters={['batchId', 'level']}
      columns={
        id ? ['name', 'level', 'agencyId', 'evaluatorId', 'status'] : ['name', 'batchId', 'level', 'status']
      }
      moreColumns={id ? [CERTIFICATE] : [BATCH_STATE, CERTIFICATE]}

      summary={id ? batch && <BatchPanel batch={batch} actions={actions} /> : <OpenBatches onChoose={show} />}
      adding={
        adds && {
          label: '新建批次',
          run: () => dialog.add(),
          advice: '，再添加或导入企业',
          isMinor: id !== '',
        }
      }
      mainAction={actions.main}
      moreActions={actions.of}
      detail={{
        groups: [
          { fields: ['name', 'creditCode', 'level', 'enterpriseId', 'batchId', 'agencyId', 'evaluatorId'] },
          { title: '其他', fields: ['scope', 'certificateId', 'removedFor', 'remark'] },
        ],
        related: [
          related({
            title: '异议',
            api: objectionApi,
            by: 'entryId',
            columns: ['subject', 'objector', 'receivedOn', 'status', 'settlement'],
          }),
        ],
        actionsOf: (record) => [actions.main(record), ...actions.of([record])],
      }}
    >
      {dialog.element}
      {actions.element}
    </ListFrame>
  );
}
