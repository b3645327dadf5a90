import { useEffect, useEffectEvent } from 'react';

/** Calls `run` every `ms` milliseconds, for as long as `wanted` holds. */
export function useRepeat(run: () => void, ms: number, wanted: boolean): void {
  const repeat = useEffectEvent(run);
  useEffect(() => {
    if (!wanted) return undefined;
    const timer = setInterval(() => repeat(), ms);
    return () => clearInterval(timer);
  }, [ms, wanted]);
}
