import type { KeyboardEvent } from 'react';

/** For `onKeyDownCapture` around a picker, in which antd would have Tab tick whichever option is highlighted. */
export function leaveOnTab(event: KeyboardEvent): void {
  if (event.key === 'Tab') event.stopPropagation();
}
