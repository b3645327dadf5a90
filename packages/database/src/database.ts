import type { ColumnDataType, Expression, Kysely } from 'kysely';
import type { Bulk } from './bulk';
import type { QueryWatch } from './query-watch';
import type { SideIndex } from './side-index';
import type { Tables } from './tables';
import type { DatabaseUsage } from './usage';

export type Db = Kysely<Tables>;

/** Takes a named lock that every instance respects, until the transaction ends. */
export type Lock = (name: string, mode?: 'exclusive' | 'shared') => Promise<void>;

/**
 * The one layer that knows which engine is in use. Above it, columns are text and integers only: instants
 * and dates are ISO text, and flags are 0 or 1, so both engines hold and return the same values.
 */
export interface Database {
  /** For queries outside a transaction. */
  read: Db;
  /** Runs `work` in one durable transaction. Never call it from inside another. */
  write<Result>(work: (db: Db, lock: Lock) => Promise<Result>): Promise<Result>;
  /**
   * Within a transaction: undoes `work` and tries it again later, whenever it would wait for a lock. Other queries
   * would queue behind that wait.
   */
  givingWay(db: Db, work: () => Promise<void>): Promise<void>;
  /** Makes an index that is missing, keeping writers out no longer than it must. False if another process is at it. */
  buildIndex(table: string, columns: readonly string[]): Promise<boolean>;
  /** A text column type that sorts by code point, whatever the database's locale. */
  sortableText: ColumnDataType | Expression<unknown>;
  bulk: Bulk;
  sideIndex: SideIndex;
  queries: QueryWatch;
  usage: () => Promise<DatabaseUsage>;
  close(): Promise<void>;
}

function codeOf(error: unknown): unknown {
  return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}

export function isUniqueViolation(error: unknown): boolean {
  return ['23505', 'SQLITE_CONSTRAINT_UNIQUE', 'SQLITE_CONSTRAINT_PRIMARYKEY'].includes(
    String(codeOf(error)),
  );
}

/** Another writer held the lock for too long, or two transactions deadlocked. Trying again may work. */
export function isBusy(error: unknown): boolean {
  return /^(SQLITE_BUSY|40P01$)/.test(String(codeOf(error)));
}
