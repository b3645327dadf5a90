export interface FieldProblem {
  field: string;
  message: string;
}

/** What a client can act on in a refusal. Clients tolerate reasons they do not know. */
export interface RefusalDetails {
  reason?:
    | 'stale'
    | 'duplicate'
    | 'in-recycle-bin'
    | 'referred-to'
    | 'password-change-required'
    | 'second-factor-required'
    | 'enrolment-required'
    | 'sign-in-again';
  fields?: FieldProblem[];
  /** For `stale`: the record as it is now. */
  current?: unknown;
  /** For `in-recycle-bin`: the record that can be restored. */
  id?: string;
}

/** The body of every error reply. `code` equals the HTTP status. */
export interface ErrorBody {
  code: number;
  msg: string;
  /** The message for the command line, where an operator can meet the error. */
  msgEn?: string;
  data: RefusalDetails | null;
}

/** Recognised by shape, since the shell and each remote have their own copy of every class. */
export function isErrorBody(value: unknown): value is ErrorBody {
  return typeof value === 'object' && value !== null && 'code' in value && 'msg' in value;
}

/** The `code` that a client gives a call that got no usable answer. */
export const NO_ANSWER = -1;
