import { OPEN_PARAMETER } from '@qmc/contract';
import type { RecordApi, RecordOf, RecordType } from '@qmc/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import { useEffect, useEffectEvent } from 'react';

/** Opens the record that the tab's address names, as a search result's does, and then takes it out again. */
export function useOpenedRecord<T extends RecordType>(
  api: RecordApi<T>,
  onOpen: (record: RecordOf<T>) => void,
): void {
  const { search, setSearch } = useTab();
  const params = new URLSearchParams(search);
  const id = params.get(OPEN_PARAMETER) ?? '';
  const { data, current, loading, error } = useQuery(api.detail, { id }, { skip: id === '' });
  const settled = id !== '' && !loading && (current || error !== undefined);

  const finish = useEffectEvent(() => {
    if (data && !error) onOpen(data);
    params.delete(OPEN_PARAMETER);
    setSearch(`?${params.toString()}`.replace(/^\?$/, ''));
  });
  useEffect(() => {
    if (settled) finish();
  }, [settled, id]);
}
