import { titleOf } from '@qmc/contract';
import type { RecordApi, RecordOf, RecordType } from '@qmc/contract';
import { useAction, useCall, useFeedback } from '@qmc/shared/host';

/** Asks, deletes, and offers to undo. */
export function useRecordDelete<T extends RecordType>(api: RecordApi<T>): (record: RecordOf<T>) => void {
  const call = useCall();
  const { confirm, success } = useFeedback();
  const nameOf = (record: RecordOf<T>): string => `${api.type.label}“${titleOf(api.type, record)}”`;

  const restore = useAction(async (record: RecordOf<T>) => {
    await call(api.restore, { ids: [record.id] });
    success(`已恢复${nameOf(record)}`);
  });
  return useAction(async (record: RecordOf<T>) => {
    if (!(await confirm({ title: `删除${nameOf(record)}？`, okText: '删除', danger: true }))) return;
    await call(api.delete, { ids: [record.id] });
    success(`已删除${nameOf(record)}`, { label: '撤销', run: () => restore(record) });
  });
}
