import { Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { valueOf } from '../../contract';
import type { FieldName, RecordOf, RecordType, Update } from '../../contract';
import { getRecord } from '../reading/read-records';
import { recordTables } from '../storage/columns';
import { claimCurrent } from './change';
import { changeRecord } from './update-records';

/** `beforeId` is null for the end. */
export interface Move {
  id: string;
  beforeId?: string | null;
}

/** The items in their order after a move. */
export function reordered<Item extends { id: string }>(
  items: readonly Item[],
  { id, beforeId }: Move,
  what: string,
): Item[] {
  const moved = items.find((each) => each.id === id);
  const others = items.filter((each) => each !== moved);
  const to = beforeId
    ? (beforeId === id ? items : others).findIndex((each) => each.id === beforeId)
    : others.length;
  if (!moved || to < 0) throw new Refusal(409, `目标位置的${what}已被删除，或不在同一处，请重新调整顺序`);
  return others.toSpliced(to, 0, moved);
}

/**
 * Moves a record among `row`, the records that are ordered with it, and numbers them in `field`, `step` apart. The
 * others keep their order among themselves, so they get no new version, and a move is one line in the log.
 */
export async function moveRecord<T extends RecordType>(
  context: WriteContext,
  type: T,
  row: readonly { id: string }[],
  move: Move,
  { field, step }: { field: FieldName<T>; step: number },
): Promise<RecordOf<T>> {
  const order = reordered(row, move, type.label);
  const [from, to] = [row, order].map((each) => each.findIndex(({ id }) => id === move.id) + 1) as [
    number,
    number,
  ];
  await claimCurrent(context, type, { id: move.id });
  const moved = await getRecord(context, type, move.id);
  if (from === to) return moved;
  const update = { id: moved.id, version: moved.version, [field]: to * step } as Update<T>;
  const changed = await changeRecord(context, type, update, `从第 ${from} 位移到第 ${to} 位`);
  for (const [index, other] of order.entries()) {
    const place = (index + 1) * step;
    if (valueOf(other, field) !== place)
      await recordTables(context.db)
        .updateTable(type.name)
        .set({ [field]: place })
        .where('id', '=', other.id)
        .execute();
  }
  return changed;
}
