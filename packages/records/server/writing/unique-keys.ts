import { Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { fieldOf, nameOf, valueOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { lockAmongRecords } from '../storage/locks';
import { allRows, fetchStored } from '../storage/stored-records';
import type { Stored } from '../storage/stored-records';

/** Names the other record only if the actor may read it. */
export function clashMessage(type: RecordType, fields: readonly string[], other: Stored): string {
  const holder = other.mayView ? `${other.deletedAt ? '已删除的' : ''}${nameOf(type, other)}` : '其他记录';
  const labels = fields.map((name) => fieldOf(type, name).label);
  const last = String(labels.pop());
  return labels.length > 0
    ? `同一${labels.join('、')}已有${holder}，${last}不能重复`
    : `${last}与${holder}重复`;
}

/** Refuses changes that repeat another record's unique key. */
export async function checkUniqueKeys(
  context: WriteContext,
  type: RecordType,
  id: string,
  after: Row,
  changed: Row,
): Promise<void> {
  for (const fields of type.unique ?? []) {
    const key: Row = Object.fromEntries(fields.map((name) => [name, valueOf(after, name)]));
    if (Object.values(key).includes(null) || !fields.some((name) => name in changed)) continue;

    // The index would stop a parallel twin too, but could not say which record it clashed with.
    await lockAmongRecords(context, `unique:${type.name}:${JSON.stringify(key)}`);
    const holders = allRows(context, type)
      .where((row) => row.and(key))
      .where('id', '!=', id);
    const [other] = await fetchStored(context, type, holders);
    if (!other) continue;

    const message = clashMessage(type, fields, other);
    const restorable = other.deletedAt && other.mayView && other.mayDelete;
    throw new Refusal(409, message, {
      fields: [{ field: fields.at(-1) ?? '', message }],
      ...(restorable ? { reason: 'in-recycle-bin', id: other.id } : { reason: 'duplicate' }),
    });
  }
}
