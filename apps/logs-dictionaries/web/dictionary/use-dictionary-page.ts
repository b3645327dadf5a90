import { OPEN_PARAMETER } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { useRecordList } from '@qmc/records/web';
import type { RecordList } from '@qmc/records/web';
import { useTab } from '@qmc/shared/host';
import { dictionaryApi } from '../../contract';
import type { dictionary } from '../../contract';

export type Dictionary = RecordOf<typeof dictionary>;

export interface DictionaryPage {
  list: RecordList<typeof dictionary>;
  chosen: Dictionary | undefined;
  choose: (id: string) => void;
  /** Also returns to the start of the whole list, where the newest dictionary stands. */
  showNew: (id: string) => void;
}

/** The choice lives in the tab's address beside the list's state. Without one, the first row is chosen. */
export function useDictionaryPage(): DictionaryPage {
  const { search, setSearch } = useTab();
  const list = useRecordList(dictionaryApi);
  const rows = list.data?.content ?? [];
  const chosenId = new URLSearchParams(search).get(OPEN_PARAMETER);
  const chooseWithin = (listSearch: string, id: string): void => {
    const params = new URLSearchParams(listSearch);
    params.set(OPEN_PARAMETER, id);
    setSearch(`?${params.toString()}`);
  };
  return {
    list,
    chosen: rows.find((row) => row.id === chosenId) ?? rows[0],
    choose: (id) => chooseWithin(search, id),
    showNew: (id) => chooseWithin('', id),
  };
}
