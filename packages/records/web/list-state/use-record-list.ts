import type { Page } from '@qmc/contract';
import { useQuery, useSession, useTab } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';
import { useEffect, useState } from 'react';
import { isSecretKeyword, LAYOUT_PARAMETER, readListAddress, writeListAddress } from '../../contract';
import type { ListApi, ListState, RecordOf, RecordType } from '../../contract';

export interface RecordList<T extends RecordType> extends Query<Page<RecordOf<T>>> {
  state: ListState;
  /** What the server is asked for: the state's keyword and filters, and those that the screen fixes. */
  search: Search;
  /** Whether a keyword or a filter narrows the list. */
  narrowed: boolean;
  /** Returns to the first page, unless the change names one. */
  change: (change: Partial<ListState>) => void;
}

type Search = Pick<ListState, 'keyword' | 'filters'>;

/** Parts a search into what may stand in an address, and what is sensitive. */
function split(type: RecordType, { keyword, filters }: Search): [open: Search, secret: Search] {
  const part = (secret: boolean): Search => ({
    keyword: isSecretKeyword(type, keyword) === secret ? keyword : '',
    filters: Object.fromEntries(
      Object.entries(filters).filter(
        ([name, filter]) =>
          filter !== '' && (type.fields[name]?.sensitive === true && typeof filter === 'string') === secret,
      ),
    ),
  });
  return [part(false), part(true)];
}

/** A list whose state lives in its tab's address. Only a search for a sensitive value is kept in memory instead. */
export function useRecordList<T extends RecordType>(
  api: { type: T } & Pick<ListApi<T>, 'selectList' | 'selectDeleted'>,
  fixed?: ListState['filters'],
): RecordList<T> {
  const { search, setSearch } = useTab();
  const [secret, setSecret] = useState<Search>({ keyword: '', filters: {} });
  const addressed = readListAddress(api.type, search, useSession().can);
  const { page, size, sort, bin } = addressed;
  const keyword = addressed.keyword || secret.keyword;
  const filters = { ...secret.filters, ...addressed.filters };
  const asked = { keyword, filters: { ...filters, ...fixed } };
  const query = useQuery(bin ? api.selectDeleted : api.selectList, { page, size, sort, ...asked });

  const total = query.current && !query.loading ? query.data?.totalElements : undefined;
  const lastPage = total === undefined ? Infinity : Math.max(0, Math.ceil(total / size) - 1);
  const kept = { [LAYOUT_PARAMETER]: new URLSearchParams(search).get(LAYOUT_PARAMETER) ?? '' };
  const stepBack = page > lastPage ? writeListAddress({ ...addressed, page: lastPage }, kept) : undefined;
  useEffect(() => {
    if (stepBack !== undefined) setSearch(stepBack);
  }, [stepBack, setSearch]);

  const state = { ...addressed, keyword, filters };
  return {
    ...query,
    state,
    search: asked,
    narrowed: keyword !== '' || Object.keys(filters).length > 0,
    change: (change) => {
      const next = { ...state, page: 0, ...change };
      const [open, hidden] = split(api.type, next);
      setSecret(hidden);
      setSearch(writeListAddress({ ...next, ...open }, kept));
    },
  };
}
