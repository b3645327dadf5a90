import type { FieldValue, Operation, RecordType } from '@qmc/contract';

export interface FormGroup<Name extends string = string> {
  title?: string;
  fields: readonly Name[];
}

export interface Saved {
  id: string;
  version: number;
}

/** The calls that a form needs. A record's standard API has them all. */
export interface FormApi {
  type: RecordType;
  /** Absent for a record that can only be edited. */
  add?: Operation;
  update: Operation;
  /** With these two, a clash with a deleted record offers to restore it. */
  restore?: Operation;
  detail?: Operation;
}

export type FormValues = Record<string, FieldValue | undefined>;

/** What a form is about. A draft holds the same. */
export interface FormSubject {
  /** Absent when adding. */
  record?: Saved;
  /** Values of a new record that the form does not ask for. */
  preset?: FormValues;
  /** What the record belongs to, for the heading: the page behind the form may have moved on. */
  within?: string;
  /** What had been typed over the record's values. */
  typed?: FormValues;
}

export interface RecordFormProps extends FormSubject {
  api: FormApi;
  groups: readonly FormGroup[];
  draftId: string;
  onAdded?: (record: Saved) => void;
  onClose: () => void;
}
