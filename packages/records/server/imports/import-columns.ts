import { isFoundThrough } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { foldHeader, matchColumns } from '@qmc/spreadsheet';
import type { Remark, TableColumn } from '@qmc/spreadsheet';
import {
  fieldOf,
  ID_COLUMN,
  importableFields,
  importTargets,
  isWorthKeeping,
  KEPT_COLUMN,
  OWN_COLUMNS,
  presetFields,
  REJECTION_HEADERS,
  takesSeveralColumns,
} from '../../contract';
import type { RecordType, ValueChoice } from '../../contract';
import type { Import, ImportChoices, Matched } from './import-store';
import { importerOf } from './importer';
import type { Importer } from './importer';

/** Which field each column of a table fills. */
export interface Layout {
  type: RecordType;
  importer: Importer;
  columns: readonly TableColumn[];
  fields: readonly (string | null)[];
  date1904: boolean;
  /** What the sheet says around its table. */
  remarks: readonly Remark[];
  /** By field: the id for the rows that name no record. */
  preset: Readonly<Record<string, string>>;
  createMissing: boolean;
  values: readonly ValueChoice[];
}

export function layoutOf(context: Context, type: RecordType, { outline, choices }: Matched): Layout {
  if (!outline || !choices.fields) throw new Error('The file has not been read yet');
  return {
    type,
    importer: importerOf(context, type),
    values: choices.values ?? [],
    columns: outline.columns,
    fields: choices.fields,
    date1904: outline.date1904,
    remarks: outline.remarks,
    preset: choices.preset ?? {},
    createMissing: choices.createMissing ?? false,
  };
}

export function knownHeaders(type: RecordType): { key: string; headers: string[] }[] {
  return [
    ...Object.entries({ ...type.fields, ...type.importFields }).map(([key, { label, synonyms = [] }]) => ({
      key,
      headers: [label, ...synonyms, key],
    })),
    ...OWN_COLUMNS.map(({ field, label }) => ({ key: field, headers: [label] })),
  ];
}

export function headerOf({ header, group, letter }: TableColumn): string {
  return header || (group ?? `${letter} 列`);
}

export function columnHeaded(columns: readonly TableColumn[], header: string): number {
  const index = columns.findIndex((column) => foldHeader(headerOf(column)) === foldHeader(header));
  if (index >= 0) return index;
  throw new Refusal(422, `表中没有“${header}”这一列`, {
    en: `The file has no column ${header}; it has ${columns.map(headerOf).join(', ')}`,
  });
}

/** The field of each column, by its header. */
export function guessFields(type: RecordType, columns: readonly TableColumn[]): (string | null)[] {
  const importable = importableFields(type);
  const joining = Object.entries(importable).filter(([, { joins }]) => joins);
  const joined = columns.map(
    ({ header }) => joining.find(([, { joins }]) => joins?.map(foldHeader).includes(foldHeader(header)))?.[0],
  );
  const guessed = matchColumns(
    columns.map((column, index) => (joined[index] ? { letter: column.letter, header: '' } : column)),
    knownHeaders(type),
  );
  // A third column of phone numbers, or 省份（必填）. A second name of a record would be another record's.
  const repeatable = joining
    .filter(([, field]) => field.type !== 'reference')
    .map(([key, { label, synonyms = [], joins = [] }]) => ({ key, headers: [label, ...synonyms, ...joins] }));
  return columns
    .map((column, index) => joined[index] ?? guessed[index] ?? matchColumns([column], repeatable)[0] ?? null)
    .map((field) => (field !== null && field in type.fields && !(field in importable) ? null : field));
}

/** Applies what the command line says of columns. A field that one column is given, another loses. */
export function withNamedColumns(
  type: RecordType,
  columns: readonly TableColumn[],
  fields: readonly (string | null)[],
  { headers = [], keepOthers }: ImportChoices,
): (string | null)[] {
  const named = new Map(headers.map(([header, field]) => [columnHeaded(columns, header), field]));
  const taken = [...named.values()].filter((field) => field !== null && !takesSeveralColumns(type, field));
  return columns.map((column, index) => {
    if (named.has(index)) return named.get(index) ?? null;
    const field = taken.includes(fields[index] ?? null) ? null : (fields[index] ?? null);
    return field ?? (keepOthers && isWorthKeeping(type, headerOf(column)) ? KEPT_COLUMN.field : null);
  });
}

/** Amounts in 万元 would be stored ten thousand times too small. */
function unitProblem({ type, columns, fields, remarks }: Layout): Import['problem'] {
  const amounts = columns.filter((_column, index) => type.fields[fields[index] ?? '']?.type === 'money');
  if (amounts.length === 0) return null;
  const said = [
    ...amounts.map(({ header, group = '' }) => header + group),
    ...remarks.map(({ message }) => message),
  ];
  const unit = /(?<![\d.]\s?)[千万亿]元|(?<=[(（])万(?=[)）])/.exec(said.join('\n'))?.[0];
  if (!unit) return null;
  return {
    message: `表中的金额以“${unit}”为单位，请换算成元后再上传`,
    english: `The amounts are in ${unit}; convert them to yuan`,
  };
}

/** By a column, by a preset, or through other fields. */
function isFilled({ type, fields, preset }: Layout, name: string): boolean {
  const field = type.fields[name];
  const through = field?.type === 'reference' ? field.imported?.through : undefined;
  return name in preset || fields.some((each) => [name, through?.title, through?.code].includes(each ?? ''));
}

/** The required fields that no column fills. Rows about stored records can do without them. */
export function missingColumns(layout: Layout): Import['problem'] {
  const { type, columns } = layout;
  const given = layout.importer.defaults?.({}) ?? {};
  const missing = Object.entries(type.fields).flatMap(([name, field]) =>
    field.required && !isFoundThrough(field) && !isFilled(layout, name) && !(name in given) ? [name] : [],
  );
  if (missing.length === 0) return null;
  const [settable, field] = presetFields(type).find(([name]) => missing.includes(name)) ?? [];
  return {
    message: `没有找到“${missing.map((name) => fieldOf(type, name).label).join('”“')}”列，请指定它对应哪一列${field ? `，或为整个文件选择${field.label}` : ''}`,
    english:
      `No column holds ${missing.map((name) => `${fieldOf(type, name).label} (${name})`).join(', ')}; ` +
      `name one of ${columns.map(headerOf).join(', ')} with --map 'HEADER=${missing[0] ?? ''}'` +
      (settable ? `, or give one for the whole file with --set '${settable}=NAME'` : ''),
  };
}

/** What keeps a table from being imported with its columns as they are matched. */
export function layoutProblem(layout: Layout): Import['problem'] {
  const { type, fields } = layout;
  const twice = fields.find(
    (field, index) => field !== null && fields.indexOf(field) !== index && !takesSeveralColumns(type, field),
  );
  if (twice) {
    const label = String(importTargets(type)[twice]);
    return {
      message: `有两列都对应“${label}”，请只保留一列`,
      english: `Two columns fill the field ${twice}`,
    };
  }
  const keys = [[ID_COLUMN.field], ...(type.match ?? [])];
  if (keys.some((key) => key.every((name) => isFilled(layout, name)))) return unitProblem(layout);
  return missingColumns(layout);
}

export function skippedColumns({ type, columns, fields }: Layout): string[] {
  const skipped = columns.filter(
    ({ header }, index) => fields[index] === null && !REJECTION_HEADERS.includes(header),
  );
  const derived = Object.values(type.fields).flatMap((field) =>
    field.derived && skipped.some(({ header }) => header === field.label) ? [field.label] : [],
  );
  return [
    ...skipped
      .filter(({ header }) => !derived.includes(header))
      .map(
        ({ letter, header }) => `${letter} 列${header ? `“${header}”` : '没有表头，'}没有对应的字段，已跳过`,
      ),
    ...(derived.length > 0 ? [`“${derived.join('”“')}”由系统填写，已跳过`] : []),
  ];
}
