import { setFlagsFromString } from 'node:v8';

/** Keeps a busy server's heap near what it uses. V8 reads both flags as it goes, so they can be set this late. */
export function keepHeapSmall(): void {
  // On a large machine, the heap would grow to four times its live objects between full collections.
  setFlagsFromString('--heap-growing-percent=100');
  // Once some requests have waited, V8 would take the objects of all later ones for long-lived.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
