export type Flag = 0 | 1;

/** The columns of every record table. A type, not an interface, so that Kysely can index it. */
export type RecordColumns = {
  id: string;
  version: number;
  unitId: string;
  createdBy: string | null;
  createdAt: string;
  updatedBy: string | null;
  updatedAt: string;
  deletedAt: string | null;
  searchText: string;
};

/** This package's own. Packages above it add theirs by declaration merging, and a domain with `db.withTables()`. */
export interface Tables {
  schemaMigration: { id: string; appliedAt: string };
  serverInstance: { id: string; seenAt: string };
  /** `filledTo` is the last id taken in from before the triggers, and null once all are. */
  sideIndex: { name: string; filledTo: string | null };
  rowTally: { name: string; live: number };
}
