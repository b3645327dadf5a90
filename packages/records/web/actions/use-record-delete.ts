import { useAction, useCall, useFeedback } from '@qmc/shared/host';
import { askToDelete } from '@qmc/ui';
import type { RecordApi, RecordMeta, RecordType } from '../../contract';
import { namesOf, titlesOf } from '../values/names';

export interface RecordDelete {
  /** Asks, deletes, and offers to undo. */
  remove: (...records: RecordMeta[]) => void;
  restore: (...records: RecordMeta[]) => void;
}

export function useRecordDelete(
  api: Pick<RecordApi<RecordType>, 'type' | 'delete' | 'restore'>,
  onMoved?: (records: RecordMeta[]) => void,
): RecordDelete {
  const call = useCall();
  const { confirm, success } = useFeedback();
  const restore = useAction(async (...records: RecordMeta[]) => {
    await call(api.restore, { ids: records.map(({ id }) => id) });
    onMoved?.(records);
    success(`已恢复${namesOf(api.type, records)}`);
  });
  const remove = useAction(async (...records: RecordMeta[]) => {
    const names = namesOf(api.type, records);
    if (!(await confirm(askToDelete(names, titlesOf(api.type, records))))) return;
    await call(api.delete, { ids: records.map(({ id }) => id) });
    onMoved?.(records);
    success(`已删除${names}`, { label: '撤销', run: () => restore(...records) });
  });
  return { remove, restore };
}
