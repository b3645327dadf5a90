import type { ErrorBody, InputOf, Operation, OutputOf } from '@qmc/contract';
import { useCallback, useState } from 'react';
import { useStore } from 'react-redux';
import { EXPIRED } from '../http/error-catalogue';
import { useConsoleDispatch } from '../store';
import type { ConsoleState } from '../store';
import { callArgs, calls } from '../store/calls';

export interface Query<Data> {
  /** The latest answer, kept while the answer to a new input is on its way. */
  data: Data | undefined;
  /** Whether `data` answers the current input. */
  current: boolean;
  loading: boolean;
  error: ErrorBody | undefined;
  refetch: () => void;
}

interface QueryOptions {
  /** Asks nothing for now. */
  skip?: boolean;
  /** The screen shows a failure by itself, so there is no notification. */
  quiet?: boolean;
  /** The answer is only a hint, so not even an expired session interrupts the user over it. */
  hint?: boolean;
}

/** Reads through the shared cache, and again after each write to the operation's resource. */
export function useQuery<O extends Operation>(
  operation: O,
  input: InputOf<O>,
  { skip, quiet, hint }: QueryOptions = {},
): Query<OutputOf<O>> {
  const isPaged = typeof (input as { page?: unknown } | undefined)?.page === 'number';
  // Both run the same hooks, so the choice may differ from one render to the next.
  const useRead = isPaged ? calls.useReadPageQuery : calls.useReadQuery;
  const args = {
    ...callArgs(operation, input),
    background: quiet ?? hint,
    handles: hint ? EXPIRED : undefined,
  };
  // An answer found in the cache is about to be asked for again. Saying so from the start spares the screen a render.
  const store = useStore<ConsoleState>();
  const [cachedAtMount] = useState(() => {
    const cached = calls.endpoints[isPaged ? 'readPage' : 'read'].select(args)(store.getState());
    return cached.isSuccess ? cached.requestId : undefined;
  });
  const { data, current, loading, error, refetch } = useRead(args, {
    skip,
    selectFromResult: (result) => {
      const loading =
        result.isFetching || (!skip && cachedAtMount !== undefined && result.requestId === cachedAtMount);
      return {
        data: result.data as OutputOf<O> | undefined,
        current: result.currentData !== undefined,
        loading,
        error: loading ? undefined : (result.error as ErrorBody | undefined),
      };
    },
  });
  return { data, current, loading, error, refetch: useCallback(() => void refetch(), [refetch]) };
}

/**
 * Runs an operation. A failure is shown to the user, unless its code is in `handles`, and rejects with
 * an `ErrorBody`.
 */
export type Caller = <O extends Operation>(
  operation: O,
  input: InputOf<O>,
  options?: { handles?: readonly number[] },
) => Promise<OutputOf<O>>;

export function useCall(): Caller {
  const dispatch = useConsoleDispatch();
  return useCallback<Caller>(
    async (operation, input, options) => {
      const args = { ...callArgs(operation, input), handles: options?.handles };
      const result = await dispatch(calls.endpoints.write.initiate(args, { track: false })).unwrap();
      return result as OutputOf<typeof operation>;
    },
    [dispatch],
  );
}
