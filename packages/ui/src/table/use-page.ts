import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import type { InputOf, Operation, OutputOf, Page } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';
import { useState } from 'react';

export interface Paging {
  /** From 0. */
  page: number;
  size: number;
  setPage: (page: number) => void;
}

/** Pages through any operation that takes `page` and answers with a `Page`. `size` is what it answers with at most. */
export function usePage<O extends Operation>(
  operation: O,
  input: InputOf<O> & { size?: number },
  size = input.size ?? DEFAULT_PAGE_SIZE,
  skip = false,
): Query<OutputOf<O>> & Paging {
  const asked = JSON.stringify(input);
  const [chosen, choose] = useState({ asked, page: 0 });
  if (chosen.asked !== asked) choose({ asked, page: 0 });
  const page = chosen.asked === asked ? chosen.page : 0;
  const query = useQuery(operation, { ...input, page }, { quiet: true, skip });
  const last = Math.max(
    0,
    Math.ceil(((query.data as Page<unknown> | undefined)?.totalElements ?? 0) / size) - 1,
  );
  // The last page may have been emptied.
  if (query.current && !query.loading && page > last) choose({ asked, page: last });
  return { ...query, page, size, setPage: (to) => choose({ asked, page: to }) };
}
