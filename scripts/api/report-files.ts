import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Texts by their path from the root. */
export type Reports = ReadonlyMap<string, string>;

export const HOST_REPORT = 'packages/shared/host-interface.json';
/** The latest breaks that were made on purpose. */
export const CORRECTION = 'scripts/api/correction.json';

export function httpReportOf(app: string): string {
  return `apps/${app}/openapi.json`;
}

export function readIfThere(root: string, file: string): string | undefined {
  return existsSync(join(root, file)) ? readFileSync(join(root, file), 'utf8') : undefined;
}

export function reportsOnDisk(root: string): Reports {
  const files = [...readdirSync(join(root, 'apps')).map(httpReportOf), HOST_REPORT];
  return new Map(
    files.flatMap((file) => {
      const text = readIfThere(root, file);
      return text === undefined ? [] : [[file, text] as const];
    }),
  );
}
