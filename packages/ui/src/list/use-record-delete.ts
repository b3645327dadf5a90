import { nameOf, titleOf } from '@qmc/contract';
import type { RecordApi, RecordMeta, RecordType } from '@qmc/contract';
import { useAction, useCall, useFeedback } from '@qmc/shared/host';

/** 企业“示例公司”, or 3 条企业记录. */
export function namesOf(type: RecordType, records: readonly object[]): string {
  return records.length === 1 ? nameOf(type, records[0] ?? {}) : ` ${records.length} 条${type.label}记录`;
}

/** Ticked rows may be on another page by now, so a question about several names them. */
export function titlesOf(type: RecordType, records: readonly object[]): string | undefined {
  const titles = records.slice(0, 10).map((record) => (type.owner ? nameOf : titleOf)(type, record));
  return records.length > 1
    ? `${titles.join('、')}${records.length > titles.length ? ' 等' : ''}`
    : undefined;
}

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
    if (
      !(await confirm({
        title: `删除${names}？`,
        content: titlesOf(api.type, records),
        okText: '删除',
        danger: true,
      }))
    )
      return;
    await call(api.delete, { ids: records.map(({ id }) => id) });
    onMoved?.(records);
    success(`已删除${names}`, { label: '撤销', run: () => restore(...records) });
  });
  return { remove, restore };
}
