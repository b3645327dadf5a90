import type { Database } from '../database/database';
import type { QueryWatch } from '../database/query-watch';
import type { DatabaseUsage } from '../database/usage';
import { diskSpace } from './disk';
import type { DiskSpace } from './disk';

/** What the monitor reads of a store. */
export interface Vitals {
  queries: QueryWatch;
  database(): Promise<DatabaseUsage>;
  disk(): Promise<DiskSpace>;
}

export function vitalsOf({ queries, usage }: Database, dataDir: string): Vitals {
  return { queries, database: usage, disk: () => diskSpace(dataDir) };
}
