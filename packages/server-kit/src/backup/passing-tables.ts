import type { Catalog } from '../catalog';

const OF_THE_KIT = [
  'serverInstance',
  'looseFile',
  'fileHold',
  'session',
  'enrolment',
  'loginLink',
  'pendingSignIn',
  'throttle',
  'monitorInstance',
  'monitorSample',
  'slowQuery',
];

/** The tables that a backup leaves out, by the database's own names. */
export function passingTables({ modules }: Catalog): string[] {
  return [...OF_THE_KIT, ...modules.flatMap((module) => module.passingTables ?? [])].map((name) =>
    name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
  );
}
