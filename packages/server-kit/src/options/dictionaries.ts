import type { Option } from '@qmc/contract';
import { sql } from 'kysely';
import { registered } from '../catalog';
import type { Context, WriteContext } from '../context';
import { announce } from '../events/topics';
import type { OwnDictionary } from '../module';
import { recordTables } from '../records/columns';
import { lockAmongRecords } from '../records/locks';
import { recordTypes } from '../records/record-types';

/** Shared while a record takes one of its values; exclusive while one is withdrawn. */
export function lockDictionary(context: WriteContext, name: string, mode?: 'shared'): Promise<void> {
  return lockAmongRecords(context, `dictionary:${name}`, mode);
}

/** An option, and whether records may only keep it. */
export type ListedOption = Option & { disabled?: boolean; otherLabels?: readonly string[] };

export function ownDictionary({ catalog }: Context, name: string): OwnDictionary | undefined {
  return registered(catalog, 'ownDictionaries').find((each) => each.name === name);
}

export async function dictionaryOptions(context: Context, name: string): Promise<ListedOption[]> {
  const own = ownDictionary(context, name);
  if (own) return (await own.values(context)).map((value) => ({ value, label: value, detail: null }));
  const entries = (await registered(context.catalog, 'dictionarySource')[0]?.entries(context, name)) ?? [];
  const { otherLabels } =
    registered(context.catalog, 'dictionaries').find((each) => each.name === name) ?? {};
  return entries.map(({ value, label, colour, disabled }) => ({
    value,
    label,
    ...(otherLabels && { otherLabels: Object.hasOwn(otherLabels, value) ? otherLabels[value] : [] }),
    detail: disabled ? '已停用' : null,
    colour: colour ?? undefined,
    disabled,
  }));
}

/** Has every open list, detail view and picker that shows a dictionary's values ask again. */
export async function announceDictionary(context: WriteContext, name: string): Promise<void> {
  for (const { name: resource, fields } of recordTypes(context.catalog)) {
    if (Object.values(fields).some((field) => field.type === 'dictionary' && field.dictionary === name))
      await announce(context, resource);
  }
}

/**
 * Counts the records of every domain that hold a dictionary value, and keeps others from taking it until
 * the transaction ends. It ignores scopes and the recycle bin, since any such record would lose its label.
 */
export async function dictionaryValueUses(
  context: WriteContext,
  dictionary: string,
  value: string,
): Promise<{ label: string; count: number }[]> {
  await lockDictionary(context, dictionary);
  const uses = [];
  for (const type of recordTypes(context.catalog)) {
    for (const [name, field] of Object.entries(type.fields)) {
      if (field.type !== 'dictionary' || field.dictionary !== dictionary) continue;
      const { count } = await recordTables(context.db)
        .selectFrom(type.name)
        .select(sql<number>`count(*)`.as('count'))
        .where(name, '=', value)
        .executeTakeFirstOrThrow();
      if (count > 0) uses.push({ label: type.label, count });
    }
  }
  return uses;
}
