import type { InputOf, Operation, OutputOf } from '@qmc/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';
import { useRepeat } from '@qmc/ui';

/** A query that is asked again every so many seconds, while its tab is in front. */
export function useWatched<O extends Operation>(
  operation: O,
  input: InputOf<O>,
  seconds = 15,
): Query<OutputOf<O>> {
  const query = useQuery(operation, input, { quiet: true });
  useRepeat(query.refetch, seconds * 1000, useTab().active);
  return query;
}
