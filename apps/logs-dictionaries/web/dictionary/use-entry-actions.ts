import { isErrorBody } from '@qmc/contract';
import type { DictionaryEntry } from '@qmc/contract';
import { useAction, useCall, useFeedback } from '@qmc/shared/host';
import { askToDelete, useWrite } from '@qmc/ui';
import { addDictionaryEntry, deleteDictionaryEntry, editDictionaryEntry } from '../../contract';

export interface EntryActions {
  setColour: (entry: DictionaryEntry, colour: string | null) => void;
  setStatus: (entry: DictionaryEntry, status: 'enabled' | 'disabled') => void;
  remove: (entry: DictionaryEntry) => void;
}

export function useEntryActions(mayUpdate: boolean): EntryActions {
  const call = useCall();
  const { write } = useWrite();
  const { confirm, failure, success } = useFeedback();
  // Without a version: one field is set outright, and a colleague's change of another is no conflict.
  const setColour: EntryActions['setColour'] = ({ id }, colour) => write(editDictionaryEntry, { id, colour });
  const setStatus: EntryActions['setStatus'] = ({ id, label }, status) => {
    const done = status === 'disabled' ? `已停用“${label}”，已有的记录不受影响` : `已启用“${label}”`;
    write(editDictionaryEntry, { id, status }, { done });
  };
  const restore = ({ dictName, label, value, dictSort, colour, status }: DictionaryEntry): void =>
    write(addDictionaryEntry, { dictName, label, value, dictSort, colour, status });
  const remove = useAction(async (entry: DictionaryEntry) => {
    if (!(await confirm(askToDelete(`字典项“${entry.label}”`)))) return;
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
