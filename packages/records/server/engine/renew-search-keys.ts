import { installOnce } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type { RecordType } from '../../contract';
import { recordTables } from '../storage/columns';
import type { Row } from '../storage/columns';
import { recordTypes } from '../storage/record-types';
import { searchKeys } from '../storage/search-keys';

/** Raise it when `searchKeys` comes to give other keys for the same name. */
const KEYS_VERSION = 2;
const BATCH_ROWS = 2000;

async function renewKeysOf({ db }: WriteContext, type: RecordType): Promise<void> {
  const tables = recordTables(db);
  for (let after = '', more = true; more;) {
    const rows: Row[] = await tables
      .selectFrom(type.name)
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(BATCH_ROWS)
      .execute();
    for (const row of rows) {
      const keys = searchKeys(type, row);
      if (Object.keys(keys).some((column) => keys[column] !== row[column]))
        await tables.updateTable(type.name).set(keys).where('id', '=', String(row.id)).execute();
    }
    after = String(rows.at(-1)?.id);
    more = rows.length === BATCH_ROWS;
  }
}

/** Gives stored names today's keys. They are derived, so no record gets a new version. */
export function renewSearchKeys(context: WriteContext): Promise<void> {
  return installOnce(context, `search-keys:${KEYS_VERSION}`, async () => {
    for (const type of recordTypes(context.catalog))
      if (Object.values(type.fields).some((field) => field.type === 'name')) await renewKeysOf(context, type);
  });
}
