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
  add: Operation;
  update: Operation;
  /** With these two, a clash with a deleted record offers to restore it. */
  restore?: Operation;
  detail?: Operation;
}

export type FormValues = Record<string, FieldValue | undefined>;

export interface RecordFormProps {
  api: FormApi;
  groups: readonly FormGroup[];
  /** Absent when adding. */
  record?: Saved;
  /** Values of a new record that the form does not ask for. */
  preset?: FormValues;
  onSaved?: (record: Saved) => void;
  onClose: () => void;
}
