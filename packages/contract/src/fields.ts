interface FieldBase {
  label: string;
  required?: boolean;
  /** Shown in the empty input. */
  hint?: string;
  /** Found by the list's keyword search. */
  searchable?: boolean;
  sortable?: boolean;
  /** Set once, when the record is added. */
  fixed?: boolean;
}

export type Field = FieldBase &
  (
    | { type: 'text'; max: number; multiline?: boolean }
    /** Text that sorts in pinyin order and is also found by pinyin or initials. */
    | { type: 'name'; max: number }
    /** A name for programs: letters, digits, `_`, `-` and `.`. */
    | { type: 'key' }
    | { type: 'creditCode' }
    | { type: 'registrationNumber' }
    | { type: 'landline' }
    | { type: 'email' }
    | { type: 'date'; notFuture?: boolean }
    | { type: 'integer'; min: number; max: number }
    | { type: 'dictionary'; dictionary: string }
  );

export type FieldValue = string | number | null;

export type ValueOf<F extends Field> =
  (F extends { type: 'integer' } ? number : string) | (F extends { required: true } ? never : null);
