import { EXPIRED } from '@qmc/shared/http';
import { API_PATHS } from '../../contract/paths';
import { http } from './store';

const EVERY_MS = 5 * 60_000;

/** Someone who spends half an hour on one form makes no calls, but is not idle. */
export function reportPresence(): void {
  let last = Date.now();
  const onActivity = (): void => {
    if (Date.now() - last < EVERY_MS) return;
    last = Date.now();
    // An expiry is told by the user's next action, not in the middle of a word.
    http({ method: 'POST', path: API_PATHS.stayActive, background: true, handles: EXPIRED }).catch(
      () => undefined,
    );
  };
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, onActivity, { capture: true, passive: true });
}
