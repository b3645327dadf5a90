import type { InputOf, Operation } from '@qmc/contract';
import { useCallback } from 'react';
import { useConsoleDispatch } from '../store';
import { callArgs, calls, refetchResources } from '../store/calls';
import type { CallArgs } from '../store/calls';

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
      const file = await dispatch(
        (_dispatch, _state, http) => http({ ...callArgs(operation, input), responseType: 'blob' }),
        // Making the file may have marked its records, or been refused because they have changed.
      ).finally(() => dispatch(refetchResources([operation.resource])));
      // The file comes last, so that the user's next step is taken with the records as they are now.
      const reads = dispatch(calls.util.getRunningQueriesThunk());
      await Promise.all(reads.filter(({ arg }) => (arg as CallArgs).resource === operation.resource));
      const href = URL.createObjectURL(file as Blob);
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_MS);
    },
    [dispatch],
  );
}
