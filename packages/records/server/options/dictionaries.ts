import type { DictionaryColour, DictionaryDefault } from '@qmc/contract';
import { announce, countRows, registered } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type { Option } from '../../contract';
import { recordTables } from '../storage/columns';
import type { Row } from '../storage/columns';
import { lockAmongRecords } from '../storage/locks';
import { recordTypes } from '../storage/record-types';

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

/** By name, for those of these dictionaries that administrators keep. One query, as each page of a list asks. */
export async function keptDictionaries(
  context: Context,
  names: readonly string[],
): Promise<Map<string, Map<string, Pick<Option, 'label' | 'colour'>>>> {
  const kept = names.filter((name) => !ownDictionary(context, name));
  const labels = new Map(kept.map((name) => [name, new Map<string, Pick<Option, 'label' | 'colour'>>()]));
  const [source] = kept.length > 0 ? registered(context.catalog, 'dictionarySource') : [];
  for (const { dictName, value, label, colour } of (await source?.entries(context, ...kept)) ?? [])
    labels.get(dictName)?.set(value, { label, colour: colour ?? undefined });
  return labels;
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
      const count = await countRows(recordTables(context.db).selectFrom(type.name).where(name, '=', value));
      if (count > 0) uses.push({ label: type.label, count });
    }
  }
  return uses;
}

interface DictionaryValue {
  dictName: string;
  value: string;
  label: string;
  colour: DictionaryColour | null;
  /** Records may keep it, but none may take it. */
  disabled: boolean;
}

/** Lets any domain use a dictionary field without knowing who keeps the dictionaries. */
interface DictionarySource {
  /** In display order. */
  entries(context: Context, ...dictionaries: string[]): Promise<DictionaryValue[]>;
  /** What `add` needs. */
  permissionToAdd: string;
  /** Adds an entry that is its own label. */
  add(context: WriteContext, dictionary: string, value: string): Promise<void>;
}

/** A dictionary whose values follow from a domain's records, so that no administrator keeps it. */
export interface OwnDictionary {
  name: string;
  /** In display order. Each is its own label. */
  values(context: Context): Promise<string[]>;
  /** Those that suit one record. An import reads a cell against them first, as others may be spelled alike. */
  narrow(context: Context): Promise<(record: Row) => string[]>;
}

declare module '@qmc/server-kit' {
  interface Feature {
    dictionaries?: readonly DictionaryDefault[];
    ownDictionaries?: readonly OwnDictionary[];
    dictionarySource?: DictionarySource;
  }
}
