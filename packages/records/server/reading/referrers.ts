import { holdsMany, splitIds } from '@qmc/contract';
import type { Catalog, Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { fieldOf, permissionOf, titleOf } from '../../contract';
import type { RecordType } from '../../contract';
import { refersTo } from '../storage/conditions';
import { recordTypes } from '../storage/record-types';
import { allRows, readableRows } from '../storage/stored-records';

const NAMED = 3;

/** Each field, of any domain, that refers to records of this type. */
export function referencesTo(catalog: Catalog, target: RecordType): { type: RecordType; name: string }[] {
  return recordTypes(catalog).flatMap((type) =>
    Object.entries(type.fields).flatMap(([name, field]) =>
      field.type === 'reference' && field.to === target.name ? [{ type, name }] : [],
    ),
  );
}

async function someTitles(context: Context, type: RecordType, name: string, id: string): Promise<string[]> {
  if (!context.actor.grants.has(permissionOf(type, 'view'))) return [];
  const rows = await readableRows(context, type)
    .select(type.title)
    .where(refersTo(name, fieldOf(type, name), id))
    .where('deletedAt', 'is', null)
    .orderBy('id')
    .limit(NAMED)
    .execute();
  return rows.map((row) => titleOf(type, row));
}

async function countReferrers(
  context: Context,
  type: RecordType,
  name: string,
  ids: readonly string[],
): Promise<{ target: string; count: number }[]> {
  const isMany = holdsMany(fieldOf(type, name));
  const live = allRows(context, type)
    .select([sql<string>`${sql.ref(name)}`.as('held'), sql<number>`count(*)`.as('count')])
    .where('deletedAt', 'is', null)
    .groupBy(name);
  const counts = new Map(ids.map((id) => [id, 0]));
  for (const { held, count } of await (
    isMany ? live.where(name, 'is not', null) : live.where(name, 'in', ids)
  ).execute())
    for (const id of splitIds(held).filter((each) => counts.has(each)))
      counts.set(id, Number(counts.get(id)) + count);
  return [...counts].flatMap(([target, count]) => (count > 0 ? { target, count } : []));
}

/**
 * Says, for each of these records that live ones refer to, which those are. All are counted, but only those
 * that the actor may read are named.
 */
export async function referrersOf(
  context: Context,
  target: RecordType,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  if (ids.length === 0) return found;
  for (const { type, name } of referencesTo(context.catalog, target)) {
    for (const { target: id, count } of await countReferrers(context, type, name, ids)) {
      const titles = await someTitles(context, type, name, id);
      const named = titles.length > 0 ? `（${titles.join('、')}${count > titles.length ? ' 等' : ''}）` : '';
      found.set(id, [found.get(id), `${count} 条${type.label}记录${named}`].filter(Boolean).join('、'));
    }
  }
  return found;
}
