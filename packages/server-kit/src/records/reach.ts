import { nameOf } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import type { Context } from '../context';
import { Refusal } from '../refusal';
import { reachedBy } from './scope';
import { allRows } from './stored-records';

/** Whether a record lies in the data scope with which the actor holds a permission of the feature's own. */
export async function isReached(
  context: Context,
  type: RecordType,
  permission: string,
  id: string,
): Promise<boolean> {
  const row = await allRows(context, type)
    .select('id')
    .where('id', '=', id)
    .where(reachedBy(context.actor, permission, type.name))
    .executeTakeFirst();
  return row !== undefined;
}

export async function refuseUnreached(
  context: Context,
  type: RecordType,
  permission: string,
  record: { id: string },
): Promise<void> {
  if (await isReached(context, type, permission, record.id)) return;
  const label = context.catalog.permissions.get(permission)?.label ?? permission;
  const cause = context.actor.grants.has(permission) ? '：它不在您的数据范围内' : '';
  throw new Refusal(403, `您对${nameOf(type, record)}没有“${label}”的权限${cause}`);
}
