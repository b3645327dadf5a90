import type { FieldValue } from '@qmc/contract';
import { changeRecord, getRecord, lockGuard, Refusal, route } from '@qmc/server-kit';
import type { Context, Route, WriteContext } from '@qmc/server-kit';
import type { banner, linkPlacement, MoveCall } from '../../contract';
import { mediaTables } from './tables';

export type Ordered = typeof banner | typeof linkPlacement;

/** Tells the rows that are ordered by themselves apart: a platform's links, or its banners of one place. */
export function rowOf({ platformId, place }: { platformId?: FieldValue; place?: FieldValue }): string {
  return [platformId, place].join(' ');
}

/** Of every row, without the recycle bin. */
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

async function move(
  context: WriteContext,
  type: Ordered,
  id: string,
  beforeId: string | null,
): Promise<{ version: number }> {
  await lockGuard(context, type);
  const moved = await getRecord(context, type, id);
  const row = (await allInOrder(context, type)).filter((each) => rowOf(each) === rowOf(moved));
  const others = row.filter((each) => each.id !== id);
  const from = row.findIndex((each) => each.id === id);
  const to =
    beforeId === id ? from : beforeId ? others.findIndex((each) => each.id === beforeId) : others.length;
  if (to < 0) throw new Refusal(409, `目标位置的${type.label}已被删除，或不在同一处，请重新调整顺序`);
  const update = { id, version: moved.version, position: to + 1 };
  const { version } = await changeRecord(context, type, update, `从第 ${from + 1} 位移到第 ${to + 1} 位`);
  // The others keep their order among themselves, so this is no change of theirs, and spoils no open form.
  for (const [index, other] of others.entries()) {
    const position = index + (index < to ? 1 : 2);
    if (other.position !== position)
      await mediaTables(context)
        .updateTable(type.name)
        .set({ position })
        .where('id', '=', other.id)
        .execute();
  }
  return { version };
}

export function moveRoute(api: { type: Ordered; move: MoveCall }): Route {
  return route(api.move, ({ id, beforeId = null }, call) =>
    call.write((context) => move(context, api.type, id, beforeId)),
  );
}
