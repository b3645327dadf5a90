import { DICTIONARY_FETCH_SIZE, listDictionaryEntries } from '@qmc/contract';
import type { DictionaryEntry } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';

export interface Dictionary extends Omit<Query<unknown>, 'data'> {
  entries: DictionaryEntry[];
}

/** A whole dictionary. Lists and forms need none: records bring their labels, and pickers search. */
export function useDictionary(dictName: string): Dictionary {
  const { data, ...query } = useQuery(listDictionaryEntries, {
    dictName,
    page: 0,
    size: DICTIONARY_FETCH_SIZE,
  });
  return { ...query, entries: query.current && data ? data.content : [] };
}
