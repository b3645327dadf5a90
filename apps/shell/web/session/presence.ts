import { PRESENCE_MS } from '@qmc/contract';
import { EXPIRED } from '@qmc/shared/http';
import { API_PATHS } from '../../contract/paths';
import { callInBackground } from './store';

/**
 * The only thing that keeps a console's session alive: the page being opened, and then its user's hands.
 * Every other call is marked passive, so no poll or refetch, in any remote, can stand in for a person.
 */
export function reportPresence(): void {
  let last = 0;
  const report = (): void => {
    // A clock that is set back must not silence it.
    if (Math.abs(Date.now() - last) < PRESENCE_MS) return;
    last = Date.now();
    // An expiry is told by the user's next action, not in the middle of a word.
    callInBackground({ method: 'POST', path: API_PATHS.stayActive, handles: EXPIRED }).catch(() => undefined);
  };
  report();
  // `input` is for handwriting and dictation, which press no key.
  for (const type of ['keydown', 'pointerdown', 'wheel', 'input'])
    addEventListener(type, report, { capture: true, passive: true });
}
