import type { RecordType } from '@qmc/contract';
import { sql } from 'kysely';
import type { WriteContext } from '../context';
import { invalidField } from '../refusal';
import { recordTables } from './columns';
import type { Row } from './columns';

function lockName(dictionary: string): string {
  return `dictionary:${dictionary}`;
}

/** Refuses values that their dictionaries do not offer. */
export async function checkDictionaryValues(
  context: WriteContext,
  type: RecordType,
  values: Row,
): Promise<void> {
  for (const [name, field] of Object.entries(type.fields)) {
    const value = values[name];
    if (field.type !== 'dictionary' || typeof value !== 'string') continue;
    await context.lock(lockName(field.dictionary), 'shared');
    if (!(await context.catalog.dictionarySource?.hasValue(context, field.dictionary, value))) {
      throw invalidField(name, `${field.label}没有“${value}”这个选项，请重新选择`);
    }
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
  await context.lock(lockName(dictionary));
  const uses = [];
  for (const type of context.catalog.records) {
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
