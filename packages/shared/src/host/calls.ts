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
  /** From 0 to 1 while it runs. */
  progress: number | undefined;
}

/** Sends a file as an operation's body. Its tab stays mounted meanwhile; unmounting the caller cancels it. */
export function useUpload<O extends Operation>(operation: O): Upload<OutputOf<O>> {
  const dispatch = useConsoleDispatch();
  const [progress, setProgress] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useUnsavedEdits(progress !== undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function send(file: Blob): Promise<OutputOf<O>> {
    running.current = new AbortController();
    const request = { ...callArgs(operation, file), signal: running.current.signal, onProgress: setProgress };
    setProgress(0);
    try {
      const body = await dispatch((_dispatch, _state, http) => http(request));
      dispatch(refetchResources([operation.resource]));
      return (body as { data: OutputOf<O> }).data;
    } finally {
      setProgress(undefined);
    }
  }
  return { send, progress };
}
