import { isErrorBody } from '@qmc/contract';
import type { DictionaryEntry } from '@qmc/contract';
import { useAction, useCall, useFeedback } from '@qmc/shared/host';
import { addDictionaryEntry, deleteDictionaryEntry, editDictionaryEntry } from '../../contract';

export interface EntryActions {
  setColour: (entry: DictionaryEntry, colour: string | null) => void;
  setStatus: (entry: DictionaryEntry, status: 'enabled' | 'disabled') => void;
  remove: (entry: DictionaryEntry) => void;
}

export function useEntryActions(mayUpdate: boolean): EntryActions {
  const call = useCall();
  const { confirm, failure, success } = useFeedback();
  // Without a version: one field is set outright, and a colleague's change of another is no conflict.
  const setColour = useAction(({ id }: DictionaryEntry, colour: string | null) =>
    call(editDictionaryEntry, { id, colour }),
  );
  const setStatus = useAction(async ({ id, label }: DictionaryEntry, status: 'enabled' | 'disabled') => {
    await call(editDictionaryEntry, { id, status });
    success(status === 'disabled' ? `已停用“${label}”，已有的记录不受影响` : `已启用“${label}”`);
  });
  const restore = useAction(({ dictName, label, value, dictSort, colour, status }: DictionaryEntry) =>
    call(addDictionaryEntry, { dictName, label, value, dictSort, colour, status }),
  );
  const remove = useAction(async (entry: DictionaryEntry) => {
    if (!(await confirm({ title: `删除字典项“${entry.label}”？`, okText: '删除', danger: true }))) return;
    try {
      await call(deleteDictionaryEntry, { id: entry.id }, { handles: [409] });
      success(`已删除字典项“${entry.label}”`, { label: '撤销', run: () => restore(entry) });
    } catch (error) {
      if (!isErrorBody(error) || error.code !== 409) throw error;
      const content = `${error.msg}。停用后不能再选用它，已有的记录保持不变。`;
      if (error.data?.reason !== 'referred-to' || !mayUpdate || entry.status === 'disabled')
        failure(error.msg);
      else if (await confirm({ title: `改为停用“${entry.label}”？`, content, okText: '停用' }))
        setStatus(entry, 'disabled');
    }
  });
  return { setColour, setStatus, remove };
}
