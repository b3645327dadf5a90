import { setTimeout as sleep } from 'node:timers/promises';
import type { Gap } from '@qmc/database';
import { installOnce } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import type { RecordType } from '../../contract';
import { recordTables } from '../storage/columns';
import type { Row } from '../storage/columns';
import { recordTypes } from '../storage/record-types';
import { searchKeys } from '../storage/search-keys';

/** Raise it when `searchKeys` comes to give other keys for the same name. */
const KEYS_VERSION = 2;
const BATCH_ROWS = 250;
// Long enough for another process to take SQLite's write lock.
const PAUSE_MS = 6;

/** Renews one batch of the rows after an id, and returns its last id if there may be more. */
async function renewBatch(
  { db }: WriteContext,
  type: RecordType,
  after: string,
  which: RawBuilder<SqlBool>,
): Promise<string | undefined> {
  const tables = recordTables(db);
  const rows: Row[] = await tables
    .selectFrom(type.name)
    .selectAll()
    .where('id', '>', after)
    .where(which)
    .orderBy('id')
    .limit(BATCH_ROWS)
    .execute();
  for (const row of rows) {
    const keys = searchKeys(type, row);
    // A save that has come between has made its own keys.
    const unchanged = { id: row.id, version: row.version };
    if (Object.keys(keys).some((column) => keys[column] !== row[column]))
      await tables
        .updateTable(type.name)
        .set(keys)
        .where((stored) => stored.and(unchanged))
        .execute();
  }
  return rows.length === BATCH_ROWS ? String(rows.at(-1)?.id) : undefined;
}

/** A program that lacks a field leaves it out of the keys of every row that it saves. */
export async function renewKeysInGap(system: Handle, { table, columns, since }: Gap): Promise<void> {
  const type = recordTypes(system.catalog).find(({ name }) => name === table);
  const keyed = columns.filter((name) => type?.fields[name]?.searchable ?? type?.fields[name]?.sortable);
  if (!type || keyed.length === 0) return;
  const filled = sql.join(
    keyed.map((name) => sql`${sql.ref(name)} is not null`),
    sql` or `,
  );
  const which = sql<SqlBool>`updated_at > ${since} and (${filled})`;
  for (let after: string | undefined = ''; after !== undefined;) {
    const from: string = after;
    after = await system.write((context) => renewBatch(context, type, from, which));
    await sleep(PAUSE_MS);
  }
}

/** Gives stored names today's keys. They are derived, so no record gets a new version. */
export function renewSearchKeys(context: WriteContext): Promise<void> {
  return installOnce(context, `search-keys:${KEYS_VERSION}`, async () => {
    for (const type of recordTypes(context.catalog))
      if (Object.values(type.fields).some((field) => field.type === 'name'))
        for (let after: string | undefined = ''; after !== undefined;)
          after = await renewBatch(context, type, after, sql`1 = 1`);
  });
}
