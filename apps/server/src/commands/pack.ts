import { resolve } from 'node:path';
import { runInCheckout } from './checkout';

export function pack(
  programDir: string,
  remote: string,
  { version, out, notes = '' }: { version: string; out: string; notes?: string },
): Promise<void> {
  return runInCheckout(programDir, 'release pack', ['pack', remote, version, resolve(out), notes]);
}
