import type { Field, FieldOfType } from '@qmc/contract';
import type { RecordType } from './record';

/** The column in which an export carries each record's id. */
export const ID_COLUMN = { field: 'id', label: '系统编号' };
/** The record's version when it was exported, by which an import tells the user's changes from stale cells. */
export const VERSION_COLUMN = { field: 'version', label: '导出时的版本' };
/** What an export holds beside the fields, in this order. */
export const OWN_COLUMNS = [ID_COLUMN, VERSION_COLUMN];

/** The field in which an import keeps the text that has no other place. */
export const REMARK = 'remark';
/** Any number of columns may be added to the remark, each under its header. */
export const KEPT_COLUMN = { field: 'keptInRemark', label: '保留在备注中' };

/** The two columns that the workbook of rejected rows adds. They are skipped without a word. */
export const REJECTION_HEADERS = ['未导入原因', '原行号'];

/** The fields that a sheet's columns can fill. */
export function importableFields(type: RecordType): Record<string, Field> {
  const own = Object.entries(type.fields).filter(([, field]) => !field.derived || field.historic);
  return { ...Object.fromEntries(own), ...type.importFields };
}

/** All that a column can be matched to, as labels by name. */
export function importTargets(type: RecordType): Record<string, string> {
  const others = [...(REMARK in type.fields ? [KEPT_COLUMN] : []), ...OWN_COLUMNS];
  return Object.fromEntries([
    ...Object.entries({ ...type.fields, ...type.importFields }).map(
      ([name, { label }]) => [name, label] as const,
    ),
    ...others.map(({ field, label }) => [field, label] as const),
  ]);
}

export function takesSeveralColumns(type: RecordType, target: string): boolean {
  return target === KEPT_COLUMN.field || type.fields[target]?.joins !== undefined;
}

/** Whether a column that fills no field is worth keeping. A row's number is not, nor what the system fills. */
export function isWorthKeeping(type: RecordType, header: string): boolean {
  return (
    !/^(序\s*号|序|no\.?|#)$/i.test(header.trim()) &&
    !REJECTION_HEADERS.includes(header) &&
    !Object.values(type.fields).some(({ derived, label }) => derived && label === header)
  );
}

type NamedReference = [name: string, field: FieldOfType<'reference'>];

export function importedReferences(type: RecordType): NamedReference[] {
  return Object.entries(importableFields(type)).filter(
    (entry): entry is NamedReference => entry[1].type === 'reference',
  );
}

/** The fields that can be set for a whole file. */
export function presetFields(type: RecordType): NamedReference[] {
  return importedReferences(type).filter(([, field]) => field.imported?.preset);
}
