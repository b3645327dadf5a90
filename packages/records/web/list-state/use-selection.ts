import { MAX_PAGE_SIZE } from '@qmc/contract';
import { useFeedback } from '@qmc/shared/host';
import { useState } from 'react';
import type { RecordMeta } from '../../contract';

export interface Selection<Row> {
  records: Row[];
  select: (ids: readonly string[]) => void;
}

/** The ticked rows. They stay ticked through paging and searching, and follow the page's newer data. */
export function useSelection<Row extends RecordMeta>(
  page: readonly Row[] | undefined,
  bin: boolean,
): Selection<Row> {
  const { failure } = useFeedback();
  const [ticked, setTicked] = useState<Row[]>([]);
  const [tickedInBin, setTickedInBin] = useState(bin);
  if (bin !== tickedInBin) {
    setTickedInBin(bin);
    setTicked([]);
  }
  const latest = (id: string): Row[] =>
    [...(page ?? []), ...ticked].filter((row) => row.id === id).slice(0, 1);
  const records = ticked.flatMap(({ id }) => latest(id));
  if (records.some((row, index) => row.version > (ticked[index]?.version ?? 0))) setTicked(records);
  return {
    records,
    select(ids) {
      if (ids.length > MAX_PAGE_SIZE) failure(`一次最多选择 ${MAX_PAGE_SIZE} 条`);
      setTicked(ids.slice(0, MAX_PAGE_SIZE).flatMap(latest));
    },
  };
}
