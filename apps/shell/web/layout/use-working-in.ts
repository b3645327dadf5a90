import { useEffect, useState } from 'react';

/** Whether the user is at work in an active tab: false from a click outside it until the focus returns. */
export function useWorkingIn(pane: HTMLElement | null | undefined, active: boolean): boolean {
  const [away, setAway] = useState(false);
  useEffect(() => {
    if (!pane || !active) return undefined;
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    document.addEventListener(
      'pointerdown',
      ({ target }) => setAway(!pane.contains(target as Node)),
      options,
    );
    pane.addEventListener('focusin', () => setAway(false), options);
    return () => {
      stop.abort();
      setAway(false);
    };
  }, [pane, active]);
  return active && !away;
}
