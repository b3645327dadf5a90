import { MAX_PAGE_SIZE } from '@qmc/contract';
import type { Page } from '@qmc/contract';
import type { RecordApi, RecordOf, RecordType } from '@qmc/records/contract';
import { useCall, useQuery } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';
import { useOrder, useParameter } from '@qmc/ui';
import type { Order } from '@qmc/ui';
import type { MoveCall } from '../../contract';

export interface Board<T extends RecordType> {
  api: RecordApi<T>;
  query: Query<Page<RecordOf<T>>>;
  order: Order<RecordOf<T>>;
  bin: boolean;
  showBin: (bin: boolean) => void;
}

/** All the records that these filters find, in the order that users drag them into. */
export function useBoard<T extends RecordType>(
  api: RecordApi<T> & { move: MoveCall },
  filters: Record<string, string>,
  nameOf: (record: RecordOf<T>) => string,
): Board<T> {
  const call = useCall();
  const [bin, setBin] = useParameter('bin');
  const query = useQuery(
    bin ? api.selectDeleted : api.selectList,
    { size: MAX_PAGE_SIZE, filters, sort: bin ? [] : [{ field: 'position', order: 'asc' }] },
    { quiet: true },
  );
  // Another platform's rows must not pass for this one's while it loads.
  const stored = (query.current && query.data?.content) || [];
  const order = useOrder({ stored, nameOf, save: (move) => call(api.move, move) });
  return { api, query, order, bin: bin !== undefined, showBin: (shown) => setBin(shown ? '1' : undefined) };
}
