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
  /** One for each compatible migration. */
  schemaAddition: {
    id: string;
    position: number;
    /** JSON. */
    adds: string;
    /** The `since` of its gaps, and null once `catchUp` has nothing to do. */
    behindSince: string | null;
    /** Its fills have been done at once, and must not run again. */
    filled: Flag;
    /** How often an older program has said that it is at work. */
    notes: number;
  };
  serverInstance: {
    id: string;
    seenAt: string;
    startedAt: string | null;
    name: string | null;
    version: string | null;
  };
  /** `filledTo` is the last id taken in from before the triggers, and null once all are. */
  sideIndex: { name: string; filledTo: string | null };
  rowTally: { name: string; live: number };
}
