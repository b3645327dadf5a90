import { isErrorBody } from '@qmc/contract';
import { useEffect, useState } from 'react';
import type { SearchResult } from '../../contract';
import { API_PATHS } from '../../contract/paths';
import { callInBackground } from '../session/store';

const PAUSE_MS = 150;

export interface Answer {
  keyword: string;
  result?: SearchResult;
  problem?: string;
}

/** The latest answer, which may still be that to an earlier keyword. */
export function useSearch(keyword: string): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (keyword === '') return undefined;
    const stop = new AbortController();
    const timer = setTimeout(() => {
      const { signal } = stop;
      callInBackground<SearchResult>({
        method: 'POST',
        path: API_PATHS.search,
        data: { keyword },
        reads: true,
        signal,
      }).then(
        (result) => setAnswer({ keyword, result }),
        (error: unknown) => {
          if (!signal.aborted && isErrorBody(error)) setAnswer({ keyword, problem: error.msg });
        },
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [keyword]);
  return keyword === '' ? undefined : answer;
}
