import { useTab } from '@qmc/shared/host';
import { useEffect, useEffectEvent } from 'react';

const TAKES_KEYS =
  'input:not([type=checkbox], [type=radio]), textarea, [role=dialog], [role=menu], [role=combobox]';
const TAKES_ARROWS = `${TAKES_KEYS}, [type=radio], nav`;

/** By `KeyboardEvent.code`, which an input method leaves alone. Only an arrow repeats while it is held. */
export function useQueueKeys(actions: Partial<Record<string, () => void>>, enabled: boolean): void {
  const { active } = useTab();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.code];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    const isArrow = event.code.startsWith('Arrow');
    if (event.target instanceof Element && event.target.closest(isArrow ? TAKES_ARROWS : TAKES_KEYS)) return;
    event.preventDefault();
    if (!event.repeat || isArrow) action();
  });
  useEffect(() => {
    if (!active || !enabled) return undefined;
    const listen = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [active, enabled]);
}
