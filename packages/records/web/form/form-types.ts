import type { Operation } from '@qmc/contract';
import type { FormValues } from '@qmc/ui';
import type { RecordType } from '../../contract';
import type { OptionsApi } from '../options/use-chosen-options';

export interface FormGroup<Name extends string = string> {
  title?: string;
  fields: readonly Name[];
}

export interface Saved {
  id: string;
  version: number;
}

/** Where records have different forms, a function of the stored record, which is undefined for a new one. */
export type FormGroups<Name extends string = string> =
  | readonly FormGroup<Name>[]
  | ((record: Saved | undefined) => readonly FormGroup<Name>[]);

/** The calls that a form needs. A record's standard API has them all. */
export interface FormApi {
  type: RecordType;
  /** One of these two is absent for a record that can only be edited, or only be added. */
  add?: Operation;
  update?: Operation;
  /** Needed if the form has a coded field. */
  selectOptions?: OptionsApi['selectOptions'];
  /** By field: calls that take `{keyword}` and offer a picker fewer options than the field allows. */
  sources?: Record<string, Operation>;
  /** With this, a new record's name is checked against those that exist. */
  selectList?: Operation;
  /** With these two, a clash with a deleted record offers to restore it. */
  restore?: Operation;
  detail?: Operation;
}

export function optionsApiOf({ type, selectOptions }: FormApi): OptionsApi {
  if (!selectOptions) throw new Error(`The form of ${type.name} has a coded field, and needs selectOptions`);
  return { type, selectOptions };
}

/** What a form is about. A draft holds the same. */
export interface FormSubject {
  /** Absent when adding. */
  record?: Saved;
  /** Values of a new record. Those that the form asks for can be changed in it. */
  preset?: FormValues;
  /** What the record belongs to, for the heading: the page behind the form may have moved on. */
  within?: string;
  /** What had been typed over the record's values. */
  typed?: FormValues;
  /** The sensitive fields that had been typed in too, whose values no draft may hold. */
  lost?: string[];
}

export interface RecordFormProps extends FormSubject {
  api: FormApi;
  groups: readonly FormGroup[];
  draftId: string;
  onAdded?: (record: Saved) => void;
  onUpdated?: (record: Saved) => void;
  onClose: () => void;
}
