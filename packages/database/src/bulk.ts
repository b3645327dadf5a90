import type { Expression, RawBuilder } from 'kysely';
import type { Db } from './database';

export type Cell = string | number | null;

/** By the database's own names, such as `record_history`. */
export interface TableShape {
  name: string;
  columns: string[];
}

/** A table's rows as they were when the snapshot began, a batch at a time. */
export type Snapshot = (table: TableShape) => AsyncIterable<Cell[][]>;

export const SNAPSHOT_BATCH_ROWS = 250;
export const SNAPSHOT_BATCH_CHARACTERS = 2_000_000;

/** What backups and exports need of an engine. */
export interface Bulk {
  /**
   * An aggregate: the JSON of a `Cell[][]`, over whose cells a driver would take twice as long. It keeps the order
   * only of a subquery with a limit.
   */
  packed: (cells: readonly Expression<unknown>[]) => RawBuilder<string>;
  /** Reads from one moment, on a connection of its own. Writers do not wait for it. */
  snapshot: <Result>(work: (rowsOf: Snapshot) => Promise<Result>) => Promise<Result>;
  /** In a transaction: `work` may fill the tables in any order, and references are checked before the commit. */
  inAnyOrder(db: Db, tables: readonly string[], work: () => Promise<void>): Promise<void>;
  /** In a transaction. */
  dropTables(db: Db, tables: readonly string[]): Promise<void>;
}
