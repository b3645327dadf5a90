import { isCoded, readField } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import { Refusal, registered } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { foldHeader } from '@qmc/spreadsheet';
import { importableFields, loose } from '../../contract';
import type { ValueChoice } from '../../contract';
import { dictionaryOptions, ownDictionary } from '../options/dictionaries';
import { columnHeaded, headerOf } from './import-columns';
import type { Layout } from './import-columns';
import { interpreterOf } from './interpreters';

const ENTRY = { type: 'text', label: '字典项', max: 64 } as const;

function fieldUnder({ type, columns, fields }: Layout, header: string): Field | undefined {
  return importableFields(type)[fields[columnHeaded(columns, header)] ?? ''];
}

export function mayAddTo(context: Context, field: Field | undefined, text: string): boolean {
  const { actor, catalog } = context;
  return (
    field?.type === 'dictionary' &&
    !ownDictionary(context, field.dictionary) &&
    actor.grants.has(registered(catalog, 'dictionarySource')[0]?.permissionToAdd ?? '') &&
    readField(ENTRY, text).value === text
  );
}

/** The entries that the import will add to this field's dictionary. */
export function comingEntries(layout: Layout, field: Field): string[] {
  return layout.values.flatMap(({ column, value, add }) =>
    add && value && fieldUnder(layout, column) === field ? [value] : [],
  );
}

async function refusalOf(
  context: Context,
  layout: Layout,
  { column, value, add }: ValueChoice,
): Promise<Refusal | undefined> {
  const field = fieldUnder(layout, column);
  if (add)
    return value && mayAddTo(context, field, value)
      ? undefined
      : new Refusal(422, `不能把“${String(value)}”加入“${column}”列的字典`, {
          en: `${context.actor.login} cannot add ${String(value)} to a dictionary of the column ${column}`,
        });
  if (value === null || !field || !isCoded(field)) return undefined;
  const { problem } = (await interpreterOf(context, field, [value], comingEntries(layout, field)))(value);
  return problem
    ? new Refusal(422, problem, { en: `${value} is no single value of the column ${column}` })
    : undefined;
}

/**
 * The choices that hold, one for each text. One that the user has just given must; an earlier one lapses if its
 * value has gone since. Choosing a text for itself takes a choice back.
 */
export async function settleChoices(
  context: Context,
  layout: Layout,
  earlier: readonly ValueChoice[],
  given: readonly ValueChoice[],
): Promise<ValueChoice[]> {
  const keyOf = ({ column, text }: ValueChoice): string => `${foldHeader(column)}\n${loose(text)}`;
  const latest = new Map([...earlier, ...given].map((choice) => [keyOf(choice), choice]));
  const values = [...latest.values()].filter(({ text, value, add }) => add ?? text !== value);
  const settled: ValueChoice[] = [];
  for (const choice of values) {
    const refusal = await refusalOf(context, { ...layout, values }, choice);
    const column = layout.columns[columnHeaded(layout.columns, choice.column)];
    if (refusal && given.includes(choice)) throw refusal;
    if (!refusal && column) settled.push({ ...choice, column: headerOf(column) });
  }
  return settled;
}

/** Only as the import begins, since a preview writes nothing. */
export async function addComingEntries(context: WriteContext, layout: Layout): Promise<void> {
  for (const field of Object.values(layout.type.fields)) {
    if (field.type !== 'dictionary') continue;
    for (const entry of comingEntries(layout, field)) {
      const options = await dictionaryOptions(context, field.dictionary);
      if (!options.some(({ value, label }) => value === entry || loose(label) === loose(entry)))
        await registered(context.catalog, 'dictionarySource')[0]?.add(context, field.dictionary, entry);
    }
  }
}
