import { useAction } from '@qmc/shared/host';
import { useRef, useState } from 'react';

/** Runs one piece of work at a time: whatever is asked for meanwhile, as by a double click, is dropped. */
export function useBusy(): [busy: boolean, alone: (work: () => Promise<unknown>) => void] {
  const [busy, setBusy] = useState(false);
  // State would still read false in the second click of a double click.
  const running = useRef(false);
  const alone = useAction(async (work: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await work();
    } finally {
      running.current = false;
      setBusy(false);
    }
  });
  return [busy, alone];
}
