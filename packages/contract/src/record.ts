import type { Field, FieldValue, ValueOf } from './fields';

/** A kind of record, as data. Validation, OpenAPI, queries, columns and forms all read it. */
export interface RecordType {
  /** Names the table, the route and, unless `permissionPrefix` is given, the permissions. */
  name: string;
  /** The route is `/api/<area>Manage/<name>/<verb>`. */
  area: string;
  label: string;
  /** The field that names a record in messages and logs. */
  title: string;
  /** Whether reading ignores the caller's data scope. Writing never does. */
  readable: 'association-wide' | 'within-scope';
  permissionPrefix?: string;
  fields: Record<string, Field>;
  /** Sets of fields that no two records share, those in the recycle bin included. */
  unique?: readonly (readonly string[])[];
}

export interface RecordMeta {
  id: string;
  version: number;
  unitId: string;
  createdBy: string | null;
  createdAt: string;
  updatedAt: string;
  updatedByName: string | null;
  /** What the caller may do with this row. */
  allowed: { update: boolean; delete: boolean };
}

export type FieldName<T extends RecordType> = keyof T['fields'] & string;
export type Values<T extends RecordType> = { [K in FieldName<T>]: ValueOf<T['fields'][K]> };
export type RecordOf<T extends RecordType> = RecordMeta & Values<T>;
export type Update<T extends RecordType> = { id: string; version: number } & Partial<Values<T>>;

export type RecordAction = 'view' | 'add' | 'update' | 'delete';

export function defineRecord<const T extends RecordType>(type: T): T {
  return type;
}

export function permissionOf(type: RecordType, action: RecordAction): string {
  return `${type.permissionPrefix ?? type.name}:${action}`;
}

export function fieldOf(type: RecordType, name: string): Field {
  const field = type.fields[name];
  if (!field) throw new Error(`The record type ${type.name} has no field ${name}`);
  return field;
}

/** Reads a field by a name known only at run time. */
export function valueOf(record: object, name: string): FieldValue {
  return (record as Record<string, FieldValue | undefined>)[name] ?? null;
}

export function titleOf(type: RecordType, record: object): string {
  return String(valueOf(record, type.title));
}

export function sortableFields(type: RecordType): string[] {
  const own = Object.keys(type.fields).filter((name) => type.fields[name]?.sortable);
  return [...own, 'createdAt', 'updatedAt'];
}

/** A record's own fields, and the day on which it was added. */
export function filterableFields(type: RecordType): Record<string, Field> {
  const own = Object.entries(type.fields).filter(([, field]) => field.type !== 'integer');
  return { ...Object.fromEntries(own), createdAt: { type: 'date', label: '录入日期' } };
}
