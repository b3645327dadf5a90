import { useEffect, useState } from 'react';

/** For a dialog that closes by unmounting, which antd does not notice: returns the focus to what opened it. */
export function useFocusReturn(): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      // Once the dialog has let go of the focus, and unless something else has taken it.
      setTimeout(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body)
          opener.focus({ preventScroll: true });
      });
    },
    [opener],
  );
}
