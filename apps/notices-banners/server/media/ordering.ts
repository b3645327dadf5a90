import type { FieldValue } from '@qmc/contract';
import { getRecord, lockGuard, moveRecord } from '@qmc/records/server';
import { writeRoute } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import type { banner, linkPlacement, MoveCall } from '../../contract';
import { mediaTables } from './tables';

export type Ordered = typeof banner | typeof linkPlacement;

/** Tells the rows that are ordered by themselves apart: a platform's links, or its banners of one place. */
export function rowOf({ platformId, place }: { platformId?: FieldValue; place?: FieldValue }): string {
  return [platformId, place].join(' ');
}

/** The records of every row, without those in the recycle bin. */
export function allInOrder(
  context: Context,
  type: Ordered,
): Promise<{ id: string; platformId: string; position: number | null }[]> {
  return mediaTables(context)
    .selectFrom(type.name)
    .selectAll()
    .where('deletedAt', 'is', null)
    .orderBy('position', (by) => by.asc().nullsLast())
    .orderBy('id')
    .execute();
}

export function moveRoute({ type, move }: { type: Ordered; move: MoveCall }): Route {
  return writeRoute(move, async (context, wanted) => {
    await lockGuard(context, type);
    const moved = await getRecord(context, type, wanted.id);
    const row = (await allInOrder(context, type)).filter((each) => rowOf(each) === rowOf(moved));
    return moveRecord(context, type, row, wanted, { field: 'position', step: 1 });
  });
}
