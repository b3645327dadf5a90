import { today } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { useActions, useRecordDialog } from '@qmc/records/web';
import type { Actions, ListScreen } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { onDemand, useDialog } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { batchApi, entryApi, IN_PUBLICITY, objection, objectionApi } from '../../contract';
import type { Batch, Entry, approvalBatch, approvalEntry } from '../../contract';

const BatchDialog = onDemand(
  () => import(/* webpackChunkName: 'approvals' */ './batch-dialog'),
  'BatchDialog',
);
const CorrectionDialog = onDemand(
  () => import(/* webpackChunkName: 'approvals' */ './correction-dialog'),
  'CorrectionDialog',
);
const EntryDialog = onDemand(
  () => import(/* webpackChunkName: 'approvals' */ './entry-dialog'),
  'EntryDialog',
);
const ObjectionsDialog = onDemand(
  () => import(/* webpackChunkName: 'approvals' */ './objections-dialog'),
  'ObjectionsDialog',
);

const OBJECTION_FORM = [{ fields: ['subject', 'objector', 'contact', 'receivedOn', 'content'] }];

export interface ApprovalActions {
  ofBatch: Actions<typeof approvalBatch>['of'];
  enter: (batch: Batch) => void;
  showObjections: (batch: Batch) => void;
  main: (entry: Entry) => RowAction | false;
  of: (entries: Entry[]) => RowAction[];
  element: ReactNode;
}

/** Entries are worked on within their batch. Until the list is filtered by one, each only leads to its own. */
export function useApprovalActions(
  screen: ListScreen<typeof approvalEntry>,
  batch: Batch | undefined,
  show: (batch: { id: string }) => void,
): ApprovalActions {
  const { can } = useSession();
  const refresh = (): void => {
    screen.clear();
    screen.list.refetch();
  };
  const batches = useActions(batchApi, refresh, BatchDialog);
  const entries = useActions(entryApi, screen.clear, CorrectionDialog);
  const entering = useDialog(EntryDialog);
  const objections = useDialog(ObjectionsDialog, refresh);
  const objecting = useRecordDialog(objectionApi, OBJECTION_FORM);

  const main = (entry: Entry): RowAction | false => {
    if (entry.batchId !== batch?.id) return { label: '查看批次', run: () => show({ id: entry.batchId }) };
    if (entry.allowed.update) return { label: '编辑', run: () => entering.open({ batch, entry }) };
    const isOpen = batch.allowed.update && IN_PUBLICITY.some((status) => status === batch.status);
    return (
      isOpen &&
      entry.status === 'listed' &&
      can(permissionOf(objection, 'add')) && {
        label: '登记异议',
        run: () => objecting.add({ entryId: entry.id, receivedOn: today() }, entry.name),
      }
    );
  };
  return {
    ofBatch: batches.of,
    enter: (draft) => entering.open({ batch: draft }),
    showObjections: (shown) => objections.open({ batch: shown, onEdit: objecting.edit }),
    main,
    of: (chosen) => (chosen.every(({ batchId }) => batchId === batch?.id) ? entries.of(chosen) : []),
    element: (
      <>
        {objecting.element}
        {batches.element}
        {entries.element}
        {entering.element}
        {objections.element}
      </>
    ),
  };
}
