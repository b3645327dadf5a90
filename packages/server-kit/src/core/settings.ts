import { upsert } from '@qmc/database';
import type { Db } from '@qmc/database';

export async function readSetting(db: Db, name: string): Promise<string | undefined> {
  const row = await db.selectFrom('storeSetting').select('value').where('name', '=', name).executeTakeFirst();
  return row?.value;
}

export async function writeSetting(db: Db, name: string, value: string): Promise<void> {
  await upsert(db, 'storeSetting', { name }, { value });
}
