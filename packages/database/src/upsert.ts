import type { Insertable, Kysely } from 'kysely';

/** Sets these values in the row with this key, which is made if there is none. `key` names a unique index. */
export async function upsert<Schema, Table extends keyof Schema & string, Key extends Partial<Schema[Table]>>(
  db: Kysely<Schema>,
  table: Table,
  key: Key,
  values: Omit<Insertable<Schema[Table]>, keyof Key>,
): Promise<void> {
  await (db as unknown as Kysely<Record<string, Record<string, unknown>>>)
    .insertInto<string>(table)
    .values({ ...key, ...values })
    .onConflict((conflict) => conflict.columns(Object.keys(key)).doUpdateSet(values))
    .execute();
}
