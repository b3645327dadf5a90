import { inputPlace } from '@qmc/contract';
import type { ErrorBody, InputOf, Operation, OutputOf } from '@qmc/contract';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useStore } from 'react-redux';
import type { HttpRequest } from '../http/client';
import { EXPIRED } from '../http/error-catalogue';
import { useConsoleDispatch } from '../store';
import type { ConsoleState } from '../store';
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
  const args = { ...callArgs(operation, input), background: quiet ?? hint, handles: hint ? EXPIRED : undefined };
  // An answer found in the cache is about to be asked for again. Saying so from the start spares the screen a render.
  const store = useStore<ConsoleState>();
  const [cachedAtMount] = useState(() => {
    const cached = calls.endpoints[isPaged ? 'readPage' : 'read'].select(args)(store.getState());
    return cached.isSuccess ? cached.requestId : undefined;
  });
  const { data, current, loading, error, refetch } = useRead(args, {
    skip,
    selectFromResult: (result) => {
      const loading = result.isFetching || (!skip && cachedAtMount !== undefined && result.requestId === cachedAtMount);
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

export interface Upload<Output> {
  /**
   * Fails as a `Caller` does. With `fields`, the body is a multipart form whose part `file` is the file. If the
   * operation's path names some of them, they all go in the address instead, and the call has no time limit.
   */
  send: (
    file: Blob,
    fields?: Record<string, string>,
    options?: { handles?: readonly number[] },
  ) => Promise<Output>;
  /** From 0 to 1 while any file is on its way: that of the one furthest behind. */
  progress: number | undefined;
  /** Stops every file that is on its way. Each `send` rejects, and no failure is shown. */
  cancel: () => void;
}

function formOf(file: Blob, fields: Record<string, string>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  form.append('file', file);
  return form;
}

function requestOf(operation: Operation, file: Blob, fields?: Record<string, string>): HttpRequest {
  if (!fields) return callArgs(operation, file);
  if (inputPlace(operation) !== 'path') return callArgs(operation, formOf(file, fields));
  const { method, path } = callArgs(operation, fields);
  const query = new URLSearchParams(
    Object.entries(fields).filter(([name]) => !operation.path.includes(`{${name}}`)),
  );
  // The type that a browser guesses from the name may be none, or malformed.
  const data = file.slice(0, file.size, 'application/octet-stream');
  return { method, path: `${path}?${query.toString()}`, data, timeout: 0 };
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

  async function send(
    file: Blob,
    fields?: Record<string, string>,
    options?: { handles?: readonly number[] },
  ): Promise<OutputOf<O>> {
    const stop = new AbortController();
    const onProgress = (part: number): void => {
      if (stops.current.has(stop)) setRunning((now) => new Map(now).set(stop, part));
    };
    stops.current.add(stop);
    onProgress(0);
    try {
      const body = await dispatch((_dispatch, _state, http) =>
        http({
          ...requestOf(operation, file, fields),
          handles: options?.handles,
          signal: stop.signal,
          onProgress,
        }),
      );
      dispatch(refetchResources([operation.resource]));
      return (body as { data: OutputOf<O> }).data;
    } finally {
      stops.current.delete(stop);
      setRunning((now) => new Map([...now].filter(([other]) => other !== stop)));
    }
  }
  return {
    send,
    progress: running.size > 0 ? Math.min(...running.values()) : undefined,
    cancel: () => stops.current.forEach((stop) => stop.abort()),
  };
}

/** Runs an operation that answers with a file, and has the browser save it. It fails as a `Caller` does. */
export type Downloader = <O extends Operation>(
  operation: O,
  input: InputOf<O>,
  fileName: string,
) => Promise<void>;

// The browser may still be asking where to save.
const FILE_KEPT_MS = 60_000;

export function useDownload(): Downloader {
  const dispatch = useConsoleDispatch();
  return useCallback<Downloader>(
    async (operation, input, download) => {
      const file = await dispatch((_dispatch, _state, http) =>
        http({ ...callArgs(operation, input), responseType: 'blob' }),
      );
      const href = URL.createObjectURL(file as Blob);
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
    },
    [dispatch],
  );
}
