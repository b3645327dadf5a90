import { inputPlace } from '@qmc/contract';
import type { Operation, OutputOf } from '@qmc/contract';
import { useEffect, useRef, useState } from 'react';
import type { HttpRequest } from '../http/client';
import { useConsoleDispatch } from '../store';
import { callArgs, refetchResources } from '../store/calls';
import { useUnsavedEdits } from './tab';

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
  /** From 0 to 1 while any file is on its way: that of the one being sent. */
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
  const queue = useRef<Promise<unknown>>(Promise.resolve());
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
      // In turn, so that files which are chosen together are stored in that order.
      const sent = queue.current.then(() =>
        dispatch((_dispatch, _state, http) =>
          http({
            ...requestOf(operation, file, fields),
            handles: options?.handles,
            signal: stop.signal,
            onProgress,
          }),
        ),
      );
      queue.current = sent.catch(() => undefined);
      const body = await sent;
      dispatch(refetchResources([operation.resource]));
      return (body as { data: OutputOf<O> }).data;
    } finally {
      stops.current.delete(stop);
      setRunning((now) => new Map([...now].filter(([other]) => other !== stop)));
    }
  }
  return {
    send,
    progress: [...running.values()][0],
    cancel: () => stops.current.forEach((stop) => stop.abort()),
  };
}
