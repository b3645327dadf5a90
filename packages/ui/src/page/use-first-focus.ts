import { useRef } from 'react';
import type { FocusEvent } from 'react';

/**
 * A drawer's focus trap pulls the focus out of a dialog that opens over it, and the dialog's own trap then puts
 * it on the close button. This handler gives it back to the field that had asked for it.
 */
export function useFirstFocus(): (event: FocusEvent<HTMLElement>) => void {
  const first = useRef<HTMLElement | 'settled'>(undefined);
  return ({ target, relatedTarget }) => {
    const wanted = first.current;
    first.current = wanted ? 'settled' : target;
    const cameBack =
      target.matches('.ant-modal-close') && !target.closest('[role=dialog]')?.contains(relatedTarget);
    if (wanted instanceof HTMLElement && cameBack) wanted.focus();
  };
}
