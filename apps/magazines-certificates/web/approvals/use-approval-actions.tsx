import { canTake, permissionOf, today } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { OnDemand, useRecordDialog } from '@qmc/ui';
import type { ListScreen, RowAction } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { approvalEntry, entrySteps, IN_PUBLICITY, objection, objectionApi } from '../../contract';
import type { Batch, Entry, EntryVerb } from '../../contract';
import type { Task } from './approval-dialog';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it returns its module
const loadDialog = () => import(/* webpackChunkName: 'approval-dialog' */ './approval-dialog');

const OBJECTION_FORM = [{ fields: ['subject', 'objector', 'contact', 'receivedOn', 'content'] }];

interface Actions {
  start: (task: Task) => void;
  main: (entry: Entry) => RowAction | false;
  of: (entries: Entry[]) => RowAction[];
  element: ReactNode;
}

/** Entries are worked on within their batch. Until the list is filtered by one, each only leads to its own. */
export function useApprovalActions(
  screen: ListScreen<typeof approvalEntry>,
  batch: Batch | undefined,
  show: (batch: { id: string }) => void,
): Actions {
  const { can } = useSession();
  const [task, start] = useState<Task>();
  const objections = useRecordDialog(objectionApi, OBJECTION_FORM);
  const close = (): void => start(undefined);
  const isAt = (states: readonly string[]): boolean =>
    batch?.allowed.update === true && states.includes(batch.status);

  const main = (entry: Entry): RowAction | false => {
    if (entry.batchId !== batch?.id) return { label: '查看批次', run: () => show({ id: entry.batchId }) };
    if (entry.allowed.update) return { label: '编辑', run: () => start({ verb: 'enter', batch, entry }) };
    const objects = isAt(IN_PUBLICITY) && entry.status === 'listed' && can(permissionOf(objection, 'add'));
    return (
      objects && {
        label: '登记异议',
        run: () => objections.add({ entryId: entry.id, receivedOn: today() }, entry.name),
      }
    );
  };
  const of = (entries: Entry[]): RowAction[] =>
    (Object.keys(entrySteps) as EntryVerb[])
      .filter(
        (verb) =>
          isAt(['ended', 'finished', ...(verb === 'amend' ? [] : ['draft'])]) &&
          entries.every((entry) => entry.batchId === batch?.id && canTake(approvalEntry.steps[verb], entry)),
      )
      .map((verb) => ({ label: approvalEntry.steps[verb].label, run: () => start({ verb, entries }) }));

  return {
    start,
    main,
    of,
    element: (
      <>
        {objections.element}
        {task && (
          <OnDemand load={loadDialog} onFailed={close}>
            {({ ApprovalDialog }) => (
              <ApprovalDialog
                task={task}
                onEditObjection={objections.edit}
                onClose={close}
                onDone={() => {
                  close();
                  screen.clear();
                  screen.list.refetch();
                }}
              />
            )}
          </OnDemand>
        )}
      </>
    ),
  };
}
