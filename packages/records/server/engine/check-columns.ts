import { outageOf } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { recordTables } from '../storage/columns';
import { recordTypes } from '../storage/record-types';
import { sortColumn } from '../storage/search-keys';

/** Stops the start at a field that no migration has given a column, which would otherwise fail only a save. */
export async function checkColumns({ catalog, db }: Context): Promise<void> {
  for (const type of recordTypes(catalog)) {
    const columns = Object.entries(type.fields).flatMap(([name, { sortable }]) =>
      sortable ? [name, sortColumn(type, name)] : name,
    );
    try {
      await recordTables(db)
        .selectFrom(type.name)
        .select([...new Set(columns)])
        .limit(0)
        .execute();
    } catch (cause) {
      if (outageOf(cause) || !(cause instanceof Error)) throw cause;
      throw new Error(`The record type ${type.name} needs a migration: ${cause.message}`, { cause });
    }
  }
}
