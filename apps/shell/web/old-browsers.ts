import { rootElement } from './page';

/** If so, the page's notice is showing, and nothing may replace it. */
export function isBrowserTooOld(): boolean {
  const notice = document.getElementById('too-old');
  if (!notice) return false;
  // No style tells Chromium 101 from 102, the first in which `inert` keeps the keyboard out of a table's hidden row.
  rootElement().classList.toggle('too-old', !('inert' in notice));
  return getComputedStyle(notice).display !== 'none';
}

function timeout(milliseconds: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('', 'TimeoutError')), milliseconds);
  return controller.signal;
}

/** Adds what the oldest supported browser lacks, for the remotes too. */
export function addPolyfills(): void {
  if (!('timeout' in AbortSignal)) Object.assign(AbortSignal, { timeout });
}
