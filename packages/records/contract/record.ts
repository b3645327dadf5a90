import type { Field, FieldOfType, FieldValue, ValueOf } from '@qmc/contract';
import type { Action } from './action';
import type { Standing } from './timeline';

/**
 * Filters on a list by the records of another type that refer to its rows. One such record must meet them all.
 * Unless its status is filtered, it must be current: in a state from which that status lapses.
 */
export interface RelatedFilters {
  /** The name of the other type, whose view permission they need. */
  of: string;
  /** Its field that refers to this type. Give it an index that goes on with every column that the filters read. */
  by: string;
  /** By their names in this list, each with the other type's coded field. */
  filters: Readonly<Record<string, { label: string; field: string }>>;
  /** Labels the status filter's further option, `none`, for the rows with no current record. */
  none: string;
}

/** A kind of record, as data. Validation, OpenAPI, queries, columns, forms, import and export all read it. */
export interface RecordType {
  /** Names the table, the route and, unless `permissionPrefix` is given, the permissions. */
  name: string;
  /** The route is `/api/<area>Manage/<name>/<verb>`. */
  area: string;
  label: string;
  /** What its list is for, where another list looks like it. See `otherListsApi`. */
  purpose?: string;
  /** The field that names a record in messages and logs. */
  title: string;
  /** The field that tells two records of one name apart, in pickers and search results. */
  subtitle?: string;
  /** The field that lists its earlier titles, by which every import finds a record too. */
  formerTitles?: string;
  /** The reference without which its title says too little, as a year of dues is some member's. */
  owner?: string;
  /** Whether reading ignores the caller's data scope. Writing never does. */
  readable: 'association-wide' | 'within-scope';
  /** Fields that name an account which may read the record, wherever its data scope ends. */
  seenBy?: readonly string[];
  permissionPrefix?: string;
  fields: Record<string, Field>;
  /** Sets of fields that no two records share, those in the recycle bin included. */
  unique?: readonly (readonly string[])[];
  /**
   * Makes the type importable. The first set of fields that a row and a record both have decides whether
   * they are the same. The last set holds only required fields, and the first field of each needs an index.
   */
  match?: readonly (readonly string[])[];
  /** Columns of an import that are no fields of the record. The type's importer on the server stores them. */
  importFields?: Record<string, Field>;
  /** An import may be a zip of the sheet and the files that its cells name. */
  importsFiles?: boolean;
  /** By verb, which names the route and the entry in the history. */
  actions?: Readonly<Record<string, Action>>;
  /** Places for one picture each, beside the attachments that every record may have: labels by name. */
  pictures?: Readonly<Record<string, string>>;
  /** Headings under which its attachments can be filed: labels by name. */
  folders?: Readonly<Record<string, string>>;
  /** The heading of what other records, of any domain, have to say about one of these. See `TimelineSource`. */
  timeline?: string;
  relatedFilters?: readonly RelatedFilters[];
  /** Ranges that no one column answers, such as the days on which it was valid. See `ComputedFilter`. */
  computedFilters?: Readonly<Record<string, FieldOfType<'date' | 'integer'>>>;
}

export interface RecordMeta {
  id: string;
  version: number;
  unitId: string;
  createdBy: string | null;
  createdAt: string;
  updatedAt: string;
  updatedByName: string | null;
  /** What people call the value of each choice, status, dictionary, region and reference field. */
  labels: Record<string, string>;
  /** The colour of each dictionary value that has one. */
  colours?: Record<string, string>;
  /** In the list of a type with a `timeline`. */
  standings?: Standing[];
  /** What the caller may do with this row. */
  allowed: {
    update: boolean;
    delete: boolean;
    /** Given where files may be attached although nothing else may change. */
    attach?: boolean;
    /** The verbs of the actions that the caller may take now. Lists and details give them. */
    actions?: string[];
    /** By verb: what must be put right before the caller may take an action that is otherwise theirs. */
    obstacles?: Record<string, string>;
  };
}

export type FieldName<T extends RecordType> = keyof T['fields'] & string;
export type Values<T extends RecordType> = { [K in FieldName<T>]: ValueOf<T['fields'][K]> };
export type RecordOf<T extends RecordType> = RecordMeta & Values<T>;
export type Update<T extends RecordType> = { id: string; version: number } & Partial<Values<T>>;

export type RecordRight =
  | 'view'
  | 'add'
  | 'update'
  | 'delete'
  | 'import'
  | 'export'
  | 'reveal'
  | 'exportUnmasked';

export function defineRecord<const T extends RecordType>(type: T): T {
  return type;
}

export function permissionOf(type: RecordType, action: RecordRight): string {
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

/** A field's value as people read it: its label, if it has one. */
export function textOf(record: object, name: string): string | null {
  return (record as Partial<RecordMeta>).labels?.[name] ?? valueOf(record, name)?.toString() ?? null;
}

export function titleOf(type: RecordType, record: object): string {
  return textOf(record, type.title) ?? '';
}

/** As messages name a record: 企业“示例公司”, or “示例公司”的会费“2026”. */
export function nameOf(type: RecordType, record: object): string {
  const owner = (record as Partial<RecordMeta>).labels?.[type.owner ?? ''];
  return `${owner ? `“${owner}”的` : ''}${type.label}“${titleOf(type, record)}”`;
}

export function statusFieldOf(type: RecordType): [name: string, field: FieldOfType<'status'>] | undefined {
  return Object.entries(type.fields).find(
    (entry): entry is [string, FieldOfType<'status'>] => entry[1].type === 'status',
  );
}

/** The status field and its value that an export of this search leaves out. */
export function leftOutOfExport(
  type: RecordType,
  { ids, filters }: { ids?: readonly string[]; filters?: Record<string, unknown> },
): [name: string, value: string] | undefined {
  const [name = '', field] = statusFieldOf(type) ?? [];
  const asked = [filters?.[name]].flat();
  const isAsked = asked.length > 0 && asked.every((value) => value === field?.void);
  return ids || !field?.void || isAsked ? undefined : [name, field.void];
}

export function sortableFields(type: RecordType): string[] {
  const own = Object.keys(type.fields).filter((name) => type.fields[name]?.sortable);
  return [...own, 'createdAt', 'updatedAt'];
}

/** Whether the user holds a permission. */
export type Can = (permission: string) => boolean;

export function permissionToFilter({ of }: RelatedFilters): string {
  return `${of}:view`;
}

/** As choices whose options only the server knows. With `can`, only those that the user may use. */
export function relatedFilterFields(type: RecordType, can?: Can): Record<string, Field> {
  const usable = type.relatedFilters?.filter((each) => can?.(permissionToFilter(each)) ?? true) ?? [];
  return Object.fromEntries(
    usable
      .flatMap(({ filters }) => Object.entries(filters))
      .map(([name, { label }]) => [name, { type: 'choice', label, options: {} }]),
  );
}

/** Its related filters, a record's own fields, its computed filters, and the day on which it was added. */
export function filterableFields(type: RecordType, can?: Can): Record<string, Field> {
  return {
    ...relatedFilterFields(type, can),
    ...type.fields,
    ...type.computedFilters,
    createdAt: { type: 'date', label: '录入日期' },
  };
}

/** The field behind a picker, which may be that of a related filter. */
export function pickedFieldOf(type: RecordType, name: string): Field {
  return relatedFilterFields(type)[name] ?? type.importFields?.[name] ?? fieldOf(type, name);
}
