import {
  columnLabel,
  fieldOf,
  ID_COLUMN,
  isFoundThrough,
  OWN_COLUMNS,
  presetFields,
  REJECTION_HEADERS,
} from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import { foldHeader, matchColumns } from '@qmc/spreadsheet';
import type { Remark, TableColumn } from '@qmc/spreadsheet';
import { Refusal } from '../refusal';
import type { Import, ImportChoices } from './import-store';

/** Which field each column of a table fills. */
export interface Layout {
  type: RecordType;
  columns: readonly TableColumn[];
  fields: readonly (string | null)[];
  date1904: boolean;
  /** What the sheet says around its table. */
  remarks: readonly Remark[];
  /** By field: the id for the rows that name no record. */
  preset: Readonly<Record<string, string>>;
  createMissing: boolean;
}

export function layoutOf(type: RecordType, { outline, choices }: Import): Layout {
  if (!outline || !choices.fields) throw new Error('The file has not been read yet');
  return {
    type,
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
    ...Object.entries(type.fields).map(([key, { label, synonyms = [] }]) => ({
      key,
      headers: [label, ...synonyms, key],
    })),
    ...OWN_COLUMNS.map(({ field, label }) => ({ key: field, headers: [label] })),
  ];
}

export function headerOf({ header, group, letter }: TableColumn): string {
  return header || (group ?? `${letter} 列`);
}

/** Matches columns by their headers, after those that the user has named. */
export function guessFields(
  type: RecordType,
  columns: readonly TableColumn[],
  chosen: ImportChoices['headers'] = [],
): (string | null)[] {
  const named = new Map<number, string | null>();
  for (const [header, field] of chosen) {
    const index = columns.findIndex((column) => foldHeader(column.header) === foldHeader(header));
    if (index < 0) {
      const headers = columns.map(headerOf).join(', ');
      throw new Refusal(422, `表中没有“${header}”这一列`, {
        en: `The file has no column ${header}; it has ${headers}`,
      });
    }
    named.set(index, field);
  }
  const guessed = matchColumns(
    columns.map((column, index) => (named.has(index) ? { letter: column.letter, header: '' } : column)),
    knownHeaders(type).filter(({ key }) => ![...named.values()].includes(key)),
  );
  return guessed
    .map((field, index) => (named.has(index) ? (named.get(index) ?? null) : field))
    .map((field) => (type.fields[field ?? '']?.derived ? null : field));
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
  const missing = Object.entries(type.fields).flatMap(([name, field]) =>
    field.required && !isFoundThrough(field) && !isFilled(layout, name) ? [name] : [],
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
  const twice = fields.find((field, index) => field !== null && fields.indexOf(field) !== index);
  if (twice) {
    const label = columnLabel(type, twice);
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
