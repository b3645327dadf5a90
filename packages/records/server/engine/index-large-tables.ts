import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import { recordTables } from '../storage/columns';
import { recordTypes } from '../storage/record-types';

/** A smaller table is scanned in a few milliseconds, which is not worth slower writes. */
const LARGE_TABLE_ROWS = 50_000;
const BATCH_ROWS = 500;
// Long enough for another process to take SQLite's write lock.
const PAUSE_MS = 6;

/** The id of the `count`th row after another, if there are so many. */
async function idAhead({ db }: Context, table: string, after: string, count: number): Promise<string | null> {
  const following = recordTables(db).selectFrom(table).select('id').where('id', '>', after).orderBy('id');
  const row = await following
    .limit(1)
    .offset(count - 1)
    .executeTakeFirst();
  return row ? String(row.id) : null;
}

async function begin({ db, sideIndex }: WriteContext, name: string): Promise<void> {
  // The triggers first: making them waits for the table's writers, and keeps others out until the count is in.
  await sideIndex.create(db, name);
  const live = sql<number>`(select count(*) from ${sql.table(name)} where deleted_at is null)`;
  await db.insertInto('rowTally').values({ name, live }).execute();
  await db.insertInto('sideIndex').values({ name, filledTo: '' }).execute();
}

/** One short step, which any instance may take. Says whether there is more to do. */
async function advance(context: WriteContext, name: string, batchRows: number): Promise<boolean> {
  const { db, sideIndex } = context;
  await context.lock('side-indexes');
  const state = await db
    .selectFrom('sideIndex')
    .select('filledTo')
    .where('name', '=', name)
    .executeTakeFirst();
  if (!state) await begin(context, name);
  const after = state ? state.filledTo : '';
  if (after === null) return false;
  const last = await idAhead(context, name, after, batchRows);
  await sideIndex.add(db, name, last === null ? sql`id > ${after}` : sql`id > ${after} and id <= ${last}`);
  await db.updateTable('sideIndex').set({ filledTo: last }).where('name', '=', name).execute();
  return last !== null;
}

/** Gives a table its side index once it has grown large, while people work. It goes on where it was stopped. */
export async function indexIfLarge(
  handle: Handle,
  name: string,
  signal: AbortSignal,
  { fromRows = LARGE_TABLE_ROWS, batchRows = BATCH_ROWS } = {},
): Promise<void> {
  const state = await handle.db
    .selectFrom('sideIndex')
    .selectAll()
    .where('name', '=', name)
    .executeTakeFirst();
  let more = (state ? state.filledTo : await idAhead(handle, name, '', fromRows)) !== null;
  while (more && !signal.aborted) {
    more = await handle.write((context) => advance(context, name, batchRows));
    await sleep(PAUSE_MS);
  }
}

export async function indexLargeTables(
  handle: Handle,
  signal: AbortSignal,
  fromRows?: number,
): Promise<void> {
  for (const { name } of recordTypes(handle.catalog))
    if (!signal.aborted) await indexIfLarge(handle, name, signal, { fromRows });
}
