interface FieldBase {
  label: string;
  required?: boolean;
  /** Shown in the empty input, and in the import template. */
  hint?: string;
  /** Usual values, which the input offers. */
  suggestions?: readonly string[];
  /** Other headers that people give this column, the most telling first. */
  synonyms?: readonly string[];
  /** Headers of further columns that an import reads together with this one, as 城市 with 省份. */
  joins?: readonly string[];
  /** Found by the list's keyword search; a reference, by the title of its record. */
  searchable?: boolean;
  sortable?: boolean;
  /** Once it has a value, only an action or a route of the feature's own changes it. */
  fixed?: boolean;
  /** No input: only the feature's own routes set it. */
  derived?: boolean;
  /** Though derived, an import gives it to a new record, whose history lies elsewhere. */
  historic?: boolean;
  /** Masked wherever it is read, found only by its whole value, and kept out of addresses and drafts. */
  sensitive?: boolean;
}

/** What an import does about a reference, beyond looking for a title or a code in its own column. */
interface ReferenceImport {
  /** Finds the record by the row's other fields: first by `code`, which both types have, then by `title`. */
  through?: { code: string; title: string };
  /** Instead of rejecting the row: offer to `create` the record, or `skip` the cell with a warning. */
  ifMissing?: 'create' | 'skip';
  /** One record can be chosen for all the rows that name none. */
  preset?: boolean;
}

export type Tone = 'success' | 'processing' | 'warning' | 'error' | 'default';

/** By value: other words for it in people's sheets. */
type OtherLabels = Readonly<Record<string, readonly string[]>>;

export type Field = FieldBase &
  /** With `serial`, it is a number that people quote, and is kept in the spelling of `plainSerial`. */
  (
    | { type: 'text'; max: number; multiline?: boolean; serial?: boolean }
    /** Text that sorts in pinyin order and is also found by pinyin or initials. A `person`'s starts with a surname. */
    | { type: 'name'; max: number; person?: boolean }
    /** A name for programs: letters, digits, `_`, `-` and `.`. */
    | { type: 'key'; lowerCase?: boolean }
    | { type: 'creditCode' }
    | { type: 'registrationNumber' }
    /** Checked as a national ID unless the field `kind` holds something other than `national-id`. */
    | { type: 'documentNumber'; kind: string }
    /** `further` names the sensitive field in which an import keeps a row's other mobile numbers. */
    | { type: 'mobile'; further?: string }
    | { type: 'landline' }
    | { type: 'email' }
    /** An http or https address. */
    | { type: 'link' }
    | { type: 'bankAccount' }
    /** `notBefore` names the field on which a period starts. */
    | { type: 'date'; notFuture?: boolean; notBefore?: string }
    | { type: 'integer'; min: number; max: number }
    /** Yuan, or another `unit` that has parts, as a string with two decimals. */
    | { type: 'money'; signed?: boolean; unit?: string }
    /** Options that the code relies on, as labels by value. Those that administrators edit are a dictionary. */
    | { type: 'choice'; options: Readonly<Record<string, string>>; many?: boolean; otherLabels?: OtherLabels }
    /** Changed only by the record type's actions. */
    | {
        type: 'status';
        options: Readonly<Record<string, string>>;
        tones: Readonly<Record<string, Tone>>;
        initial: string;
        /** The state of a record that counts for nothing. An export holds such records only if it asks for just them. */
        void?: string;
        otherLabels?: OtherLabels;
        /** Once the day in the field `after` is over, the states in `from` read as `to`. Nothing is written. */
        lapses?: { after: string; from: readonly [string, ...string[]]; to: string };
      }
    /** `narrowedBy` names the field by whose value a form offers fewer of a domain's own dictionary. */
    | { type: 'dictionary'; dictionary: string; narrowedBy?: string }
    /** The GB/T 2260 code of a province, city or county. */
    | { type: 'region' }
    /**
     * The id of a record of the type named `to`; with `many`, several ids, sorted and joined by commas. A type
     * that refers to itself is a tree, and the engine keeps it free of loops. `directory` names the field of theirs by which
     * all such records are shown and offered, even to a user with no rights to their type.
     */
    | { type: 'reference'; to: string; many?: boolean; directory?: string; imported?: ReferenceImport }
  );

export type FieldOfType<Type extends Field['type']> = Extract<Field, { type: Type }>;

export type FieldValue = string | number | null;

export type ValueOf<F extends Field> =
  | (F extends { type: 'integer' } ? number : string)
  | (F extends { required: true } | { type: 'status' } ? never : null);

export type CodedField = FieldOfType<'choice' | 'status' | 'dictionary' | 'region' | 'reference'>;

/** Whether the value is a code that is picked, and that people know by its label. */
export function isCoded(field: Field): field is CodedField {
  return ['choice', 'status', 'dictionary', 'region', 'reference'].includes(field.type);
}

/** Whether a filter on the field is a range. */
export function isRanged(field: Field): field is FieldOfType<'date' | 'integer' | 'money'> {
  return ['date', 'integer', 'money'].includes(field.type);
}

/** Whether callers give its value. A status starts as `initial`, and actions change it. */
export function isInput(field: Field): boolean {
  return field.type !== 'status' && !field.derived;
}

export function isFoundThrough(field: Field): boolean {
  return field.type === 'reference' && field.imported?.through !== undefined;
}

export function holdsMany(field: Field): boolean {
  return 'many' in field && field.many === true;
}

export function splitIds(value: FieldValue | undefined): string[] {
  return typeof value === 'string' ? value.split(',').flatMap((id) => id.trim() || []) : [];
}

/** In one order, so that the same choice is always the same value. */
export function joinIds(ids: Iterable<string>): string | null {
  return [...new Set(ids)].sort().join(',') || null;
}

/** The options that a coded field's value stands for. */
export function codesOf(field: Field, value: FieldValue | undefined): string[] {
  if (holdsMany(field)) return splitIds(value);
  return typeof value === 'string' ? [value] : [];
}
