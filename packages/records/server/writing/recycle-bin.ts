import { codesOf } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { nameOf } from '../../contract';
import type { RecordType } from '../../contract';
import { referrersOf } from '../reading/referrers';
import { lockRecord } from '../storage/locks';
import { recordTypeOf } from '../storage/record-types';
import { storedWhere } from '../storage/stored-records';
import type { Stored } from '../storage/stored-records';
import { claim, saveWrite } from './change';

async function obstacleToDeleting(
  context: WriteContext,
  type: RecordType,
  { id }: Stored,
): Promise<string | undefined> {
  const referrers = (await referrersOf(context, type, [id])).get(id);
  return referrers && `关联着 ${referrers}，不能删除`;
}

async function obstacleToRestoring(
  context: WriteContext,
  type: RecordType,
  record: Stored,
): Promise<string | undefined> {
  for (const [name, field] of Object.entries(type.fields)) {
    if (field.type !== 'reference') continue;
    const target = recordTypeOf(context.catalog, field.to);
    for (const id of codesOf(field, record[name])) {
      await lockRecord(context, target.name, id, 'shared');
      const [other] = await storedWhere(context, target, 'id', [id]);
      if (other?.deletedAt) return `关联的${nameOf(target, other)}已被删除，请先恢复它`;
    }
  }
  return undefined;
}

async function moveRecords(
  context: WriteContext,
  type: RecordType,
  ids: readonly string[],
  action: 'delete' | 'restore',
): Promise<{ count: number }> {
  const binned = action === 'delete';
  let count = 0;
  // Sorted, so that two overlapping batches take their locks in one order.
  for (const id of ids.toSorted()) {
    const record = await claim(context, type, id, 'delete');
    if ((record.deletedAt !== null) === binned) continue;
    const obstacle = await (binned ? obstacleToDeleting : obstacleToRestoring)(context, type, record);
    if (obstacle) {
      const others = ids.length > 1 ? `；所选的 ${ids.length} 条都没有${binned ? '删除' : '恢复'}` : '';
      throw new Refusal(
        409,
        nameOf(type, record) + obstacle + others,
        binned ? { reason: 'referred-to' } : {},
      );
    }
    await saveWrite(context, type, record, { action, binned });
    count += 1;
  }
  return { count };
}

/** Moves records to the recycle bin. Those already there are not counted. */
export function deleteRecords(
  context: WriteContext,
  type: RecordType,
  ids: readonly string[],
): Promise<{ count: number }> {
  return moveRecords(context, type, ids, 'delete');
}

export function restoreRecords(
  context: WriteContext,
  type: RecordType,
  ids: readonly string[],
): Promise<{ count: number }> {
  return moveRecords(context, type, ids, 'restore');
}
