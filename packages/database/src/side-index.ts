import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import type { Db } from './database';

/** What a side index knows of a word. */
export interface Hits {
  /** If they are few: the ids, which may repeat, of at least every live row that holds the word. */
  ids?: string[];
  /** Counts exactly the live rows that hold it, if the index can do that quickly. */
  count?: () => Promise<number | undefined>;
}

/**
 * What a large record table keeps beside it: a tally of its live rows, and their search texts by runs of three
 * characters. Triggers keep both, so no way of writing can forget them.
 */
export interface SideIndex {
  /** In a transaction. It covers later writes only. */
  create(db: Db, table: string): Promise<void>;
  drop(db: Db, table: string): Promise<void>;
  /** Adds the rows that a condition selects. */
  add(db: Db, table: string, condition: RawBuilder<unknown>): Promise<void>;
  /** Looks up a folded word. Up to `most` ids count as few. */
  find(db: Db, table: string, word: string, most: number): Promise<Hits>;
  /** True for the rows of these ids, which go as one parameter. */
  among(ids: readonly string[]): RawBuilder<SqlBool>;
}

/** A text is padded with this, so that each of its characters starts a run, and a shorter word is a prefix. */
export const PADDING = sql.lit('  ');

export function keywordTable(table: string): RawBuilder<unknown> {
  return sql.id(`${table}Keywords`);
}

/** Outside the migrations, and so outside backups: all of it is worked out again from the records. */
export async function createSideIndexTables(db: Db): Promise<void> {
  await db.schema
    .createTable('sideIndex')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('filledTo', 'text')
    .execute();
  await db.schema
    .createTable('rowTally')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('live', 'integer', (column) => column.notNull())
    .execute();
}

/** Before tables are rebuilt, which would lose their triggers unnoticed. */
export async function dropSideIndexes(db: Db, sideIndex: SideIndex): Promise<void> {
  await createSideIndexTables(db);
  for (const { name } of await db.selectFrom('sideIndex').select('name').execute())
    await sideIndex.drop(db, name);
  await db.deleteFrom('sideIndex').execute();
  await db.deleteFrom('rowTally').execute();
}
