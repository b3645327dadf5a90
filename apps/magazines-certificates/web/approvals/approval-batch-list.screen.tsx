import { permissionOf } from '@qmc/records/contract';
import { ListFrame, related, useListScreen, useRecordDialog } from '@qmc/records/web';
import { useSession, useTab } from '@qmc/shared/host';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { approvalBatch, batchAddress, batchApi, objectionApi, SET_SIGN_OFF } from '../../contract';
import type { Batch } from '../../contract';
import { BATCH_FORM } from './batch-form';
import { SignOffSwitch } from './sign-off-switch';

export default function ApprovalBatchList(): ReactNode {
  const { can } = useSession();
  const { open } = useTab();
  const screen = useListScreen(batchApi);
  const showEntries = ({ id }: { id: string }): void => open(batchAddress(id));
  const dialog = useRecordDialog(batchApi, BATCH_FORM, showEntries);
  const adds = can(permissionOf(approvalBatch, 'add'));
  const entries = (record: Batch): RowAction => ({ label: '名单', run: () => showEntries(record) });
  const edit = ([record, other]: Batch[]): RowAction[] =>
    record?.allowed.update && !other ? [{ label: '编辑', run: () => dialog.edit(record) }] : [];
  return (
    <ListFrame
      screen={screen}
      searchHint="批次名称或拼音"
      filters={['schemeId', 'status']}
      columns={['name', 'schemeId', 'publicityFrom', 'publicityTo', 'signedOn', 'issuedOn', 'status']}
      buttons={can(SET_SIGN_OFF) && <SignOffSwitch />}

      adding={adds && { label: '新建批次', run: () => dialog.add(), advice: '，再添加或导入企业' }}
      mainAction={entries}
      moreActions={edit}
      detail={{
        groups: [
          {
            fields: [
              'name',
              'schemeId',
              'publicityFrom',
              'publicityTo',
              'signedOn',
              'issuedOn',
              'preparedBy',
              'signedBy',
              'remark',
            ],
          },
        ],
        related: [
          related({
            title: '异议',
            api: objectionApi,
            by: 'batchId',
            columns: ['entryId', 'subject', 'receivedOn', 'status', 'settlement'],
          }),
        ],
        actionsOf: (record) => [entries(record), ...edit([record])],
      }}
    >
      {dialog.element}
    </ListFrame>
  );
}
