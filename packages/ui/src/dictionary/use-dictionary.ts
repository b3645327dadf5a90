import { DICTIONARY_FETCH_SIZE, listDictionaryEntries } from '@qmc/contract';
import type { DictionaryEntry } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';

export interface Dictionary extends Omit<Query<unknown>, 'data'> {
  entries: DictionaryEntry[];
  /** Blank until the entries arrive; the stored value itself if they cannot be had or do not hold it. */
  labelOf: (value: string) => string;
}

export function useDictionary(dictName: string): Dictionary {
  const { data, ...query } = useQuery(listDictionaryEntries, {
    dictName,
    page: 0,
    size: DICTIONARY_FETCH_SIZE,
  });
  const entries = query.current && data ? data.content : [];
  const labelOf = (value: string): string =>
    entries.find((entry) => entry.value === value)?.label ?? (query.loading ? '' : value);
  return { ...query, entries, labelOf };
}
