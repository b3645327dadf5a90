import type { ErrorBody, InputOf, Operation, OutputOf } from '@qmc/contract';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useConsoleDispatch } from '../store';
import { callArgs, calls, refetchResources } from '../store/calls';
import { useUnsavedEdits } from './tab';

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
}

/** Reads through the shared cache, and again after each write to the operation's resource. */
export function useQuery<O extends Operation>(
  operation: O,
  input: InputOf<O>,
  { skip, quiet }: QueryOptions = {},
): Query<OutputOf<O>> {
  const { data, currentData, isFetching, error, refetch } = calls.useReadQuery(
    { ...callArgs(operation, input), background: quiet },
    { skip },
  );
  return {
    data: data as OutputOf<O> | undefined,
    current: currentData !== undefined,
    loading: isFetching,
    error: isFetching ? undefined : (error as ErrorBody | undefined),
    refetch: useCallback(() => void refetch(), [refetch]),
  };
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

export interface Upload<Output> {
  /** Fails as a `Caller` does. */
  send: (file: Blob) => Promise<Output>;
  /** From 0 to 1 while any file is on its way: that of the one furthest behind. */
  progress: number | undefined;
}

/** Sends a file as an operation's body. Its tab stays mounted meanwhile; unmounting the caller cancels it. */
export function useUpload<O extends Operation>(operation: O): Upload<OutputOf<O>> {
  const dispatch = useConsoleDispatch();
  const [running, setRunning] = useState<ReadonlyMap<AbortController, number>>(new Map());
  const stops = useRef(new Set<AbortController>());
  useUnsavedEdits(running.size > 0);
  useEffect(() => {
    const all = stops.current;
    return () => all.forEach((stop) => stop.abort());
  }, []);

  async function send(file: Blob): Promise<OutputOf<O>> {
    const stop = new AbortController();
    const onProgress = (part: number): void => {
      if (stops.current.has(stop)) setRunning((now) => new Map(now).set(stop, part));
    };
    stops.current.add(stop);
    onProgress(0);
    try {
      const body = await dispatch((_dispatch, _state, http) =>
        http({ ...callArgs(operation, file), signal: stop.signal, onProgress }),
      );
      dispatch(refetchResources([operation.resource]));
      return (body as { data: OutputOf<O> }).data;
    } finally {
      stops.current.delete(stop);
      setRunning((now) => new Map([...now].filter(([other]) => other !== stop)));
    }
  }
  return { send, progress: running.size > 0 ? Math.min(...running.values()) : undefined };
}
