import { useEffect, useRef, useState } from 'react';

/**
 * Whether the user is at work in an active tab: false from a click outside it until the focus returns. A
 * tab that comes back to the front gets its focus back where it was.
 */
export function useWorkingIn(pane: HTMLElement | null | undefined, active: boolean): boolean {
  const [away, setAway] = useState(false);
  const focused = useRef<HTMLElement>(undefined);
  useEffect(() => {
    if (!pane || !active) return undefined;
    focused.current?.focus({ preventScroll: true });
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const onFocus = ({ target }: FocusEvent): void => {
      focused.current = target as HTMLElement;
      setAway(false);
    };
    const onPress = ({ target }: PointerEvent): void => setAway(!pane.contains(target as Node));
    document.addEventListener('pointerdown', onPress, options);
    pane.addEventListener('focusin', onFocus, options);
    return () => {
      stop.abort();
      setAway(false);
    };
  }, [pane, active]);
  return active && !away;
}
