import { readListAddress, writeListAddress } from '@qmc/contract';
import type { ListState, Page, RecordApi, RecordOf, RecordType } from '@qmc/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';
import { useEffect } from 'react';

export interface RecordList<T extends RecordType> extends Query<Page<RecordOf<T>>> {
  state: ListState;
  /** Whether a keyword or a filter narrows the list. */
  narrowed: boolean;
  /** Returns to the first page, unless the change names one. */
  change: (change: Partial<ListState>) => void;
}

/** A list whose keyword, filters, sort and page live in its tab's address, and nowhere else. */
export function useRecordList<T extends RecordType>(api: RecordApi<T>): RecordList<T> {
  const { search, setSearch } = useTab();
  const state = readListAddress(api.type, search);
  const query = useQuery(api.selectList, state);

  const total = query.current && !query.loading ? query.data?.totalElements : undefined;
  const lastPage = total === undefined ? Infinity : Math.max(0, Math.ceil(total / state.size) - 1);
  const stepBack = state.page > lastPage ? writeListAddress({ ...state, page: lastPage }) : undefined;
  useEffect(() => {
    if (stepBack !== undefined) setSearch(stepBack);
  }, [stepBack, setSearch]);

  return {
    ...query,
    state,
    narrowed: state.keyword !== '' || Object.keys(state.filters).length > 0,
    change: (change) => {
      setSearch(writeListAddress({ ...state, page: 0, ...change }));
    },
  };
}
