import { registered } from '@qmc/server-kit';
import type { Catalog } from '@qmc/server-kit';

const OF_THE_KIT = [
  'serverInstance',
  'looseFile',
  'fileHold',
  'session',
  'enrolment',
  'loginLink',
  'pendingSignIn',
  'throttle',
  'keptReply',
];

/** The tables that a backup leaves out, by the database's own names. */
export function transientTables({ modules }: Catalog): string[] {
  return [...OF_THE_KIT, ...registered({ modules }, 'transientTables')].map((name) =>
    name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
  );
}
