import { isCoded } from '@qmc/contract';
import type { CodedField, FieldOfType } from '@qmc/contract';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { fieldOf, permissionOf, pickedFieldOf, textOf, titleOf } from '../../contract';
import type { Option, OptionsQuery, RecordType, RelatedFilters } from '../../contract';
import type { Row } from '../storage/columns';
import { rankOf } from '../storage/keywords';
import { inOrder } from '../storage/list-query';
import { recordTypeOf } from '../storage/record-types';
import { allRegions } from '../storage/regions';
import { NO_RELATED, relatedTypeOf } from '../storage/related-filters';
import { searchRows } from '../storage/shortcuts';
import { allRows, readableRows } from '../storage/stored-records';
import type { Query } from '../storage/stored-records';
import { dictionaryOptions, ownDictionary } from './dictionaries';
import type { ListedOption } from './dictionaries';
import { matchOptions, OPTIONS_SHOWN } from './match-options';

const DIRECTORY_ROWS = 1000;

type Listed = Exclude<CodedField, FieldOfType<'reference'>>;

/** Every option of a field that does not refer to records. */
export async function listedOptions(context: Context, field: Listed): Promise<ListedOption[]> {
  if (field.type === 'dictionary') return dictionaryOptions(context, field.dictionary);
  const labels =
    field.type === 'region'
      ? [...allRegions().values()].map(({ code, label }) => [code, label] as const)
      : Object.entries(field.options);
  return labels.map(([value, label]) => ({ value, label, detail: null }));
}

/** The type that a field refers to, as that field names and reaches its records. */
export function targetOf({ catalog }: Context, { to, directory }: FieldOfType<'reference'>): RecordType {
  const type = recordTypeOf(catalog, to);
  if (!directory) return type;
  return { ...type, title: directory, subtitle: undefined, readable: 'association-wide' };
}

export async function recordOptions(type: RecordType, rows: Query): Promise<Option[]> {
  const found: Row[] = await rows
    .select(['id', type.title, ...(type.subtitle ? [type.subtitle] : [])])
    .execute();
  return found.map((row) => ({
    value: String(row.id),
    label: titleOf(type, row),
    detail: type.subtitle ? textOf(row, type.subtitle) : null,
  }));
}

/** A record's label is part of whatever refers to it, so the reader's scope does not apply. */
export async function labelsOf(
  context: Context,
  field: CodedField,
  values: readonly string[],
): Promise<Map<string, Pick<Option, 'label' | 'colour'>>> {
  if (field.type === 'region')
    return new Map(values.map((code) => [code, { label: allRegions().get(code)?.label ?? code }]));
  const target = field.type === 'reference' && targetOf(context, field);
  const options = await (target
    ? recordOptions(target, allRows(context, target).where('id', 'in', values))
    : listedOptions(context, field as Listed));
  return new Map(options.map((option) => [option.value, option]));
}

async function relatedOptions(
  context: Context,
  related: RelatedFilters,
  query: OptionsQuery,
): Promise<Option[]> {
  const other = relatedTypeOf(context, related);
  const field = String(related.filters[query.field]?.field);
  const options = await selectOptions(context, other, { ...query, field, withDisabled: true });
  if (fieldOf(other, field).type !== 'status') return options;
  return [...options, ...matchOptions([{ value: NO_RELATED, label: related.none, detail: null }], query)];
}

async function referenceOptions(
  context: Context,
  field: FieldOfType<'reference'>,
  { keyword = '', values }: OptionsQuery,
): Promise<Option[]> {
  const whole = recordTypeOf(context.catalog, field.to);
  const mayView = context.actor.grants.has(permissionOf(whole, 'view'));
  if (!field.directory && !mayView) throw new Refusal(403, `您没有“查看${whole.label}”的权限`);
  // Someone who may read every record needs no directory, and can then tell namesakes apart.
  const target =
    mayView && whole.readable === 'association-wide' && field.directory === whole.title
      ? whole
      : targetOf(context, field);
  if (values) return recordOptions(target, readableRows(context, target).where('id', 'in', values));
  const { rows } = await searchRows(context, target, { keyword });
  const found = inOrder(target, keyword ? rows.orderBy(rankOf(keyword)) : rows, [
    { field: target.title, order: 'asc' },
  ]);
  if (target === whole) return recordOptions(target, found.limit(OPTIONS_SHOWN));
  // The keyword index may hold more than a directory shows, so it only narrows the search.
  return matchOptions(await recordOptions(target, found.limit(DIRECTORY_ROWS)), { keyword });
}

/** The first options that a keyword finds, or the options of given values. */
export async function selectOptions(
  context: Context,
  type: RecordType,
  query: OptionsQuery,
): Promise<Option[]> {
  const { field: name, keyword = '', values, withDisabled } = query;
  const related = type.relatedFilters?.find(({ filters }) => Object.hasOwn(filters, name));
  if (related) return relatedOptions(context, related, query);
  const field = pickedFieldOf(type, name);
  if (!isCoded(field)) throw invalidField('field', `${field.label}没有选项`);
  if (values?.length === 0) return [];
  if (field.type === 'reference') {
    return referenceOptions(context, field, query);
  }
  const own =
    field.type === 'dictionary' && query.within ? ownDictionary(context, field.dictionary) : undefined;
  if (own && 'narrowedBy' in field) {
    const suited = (await own.narrow(context))({ [String(field.narrowedBy)]: query.within ?? null });
    return matchOptions(
      suited.map((value) => ({ value, label: value, detail: null })),
      { keyword },
    );
  }
  const options = await listedOptions(context, field);
  const withAll = values !== undefined || withDisabled === true;
  return matchOptions(
    options.filter(({ disabled }) => withAll || !disabled),
    { keyword, values },
  );
}
