import { fieldOf, titleOf, valueOf } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import type { WriteContext } from '../context';
import { Refusal } from '../refusal';
import { recordTables } from './columns';
import type { Row } from './columns';
import { findRecord } from './read-records';

/** Refuses a row that repeats another's unique key, naming the other only if the actor may read it. */
export async function checkUniqueKeys(
  context: WriteContext,
  type: RecordType,
  id: string,
  values: object,
): Promise<void> {
  for (const fields of type.unique ?? []) {
    const key: Row = Object.fromEntries(fields.map((name) => [name, valueOf(values, name)]));
    if (Object.values(key).includes(null)) continue;

    // The index would stop a parallel twin too, but could not say which record it clashed with.
    await context.lock(`unique:${type.name}:${JSON.stringify(key)}`);
    const clash = await recordTables(context.db)
      .selectFrom(type.name)
      .select('id')
      .where((row) => row.and(key))
      .where('id', '!=', id)
      .executeTakeFirst();
    if (!clash) continue;

    const field = fields.at(-1) ?? '';
    const other = await findRecord(context, type, { id: clash.id ?? null });
    const holder = other
      ? `${other.deletedAt ? '已删除的' : ''}${type.label}“${titleOf(type, other)}”`
      : '其他记录';
    const message = `${fieldOf(type, field).label}与${holder}重复`;
    const restorable = other?.deletedAt && other.allowed.delete;
    throw new Refusal(409, message, {
      fields: [{ field, message }],
      ...(restorable ? { reason: 'in-recycle-bin', id: other.id } : { reason: 'duplicate' }),
    });
  }
}
