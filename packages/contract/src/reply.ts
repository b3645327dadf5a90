export interface FieldProblem {
  field: string;
  message: string;
}

/** What a client can act on in a refusal. Clients tolerate reasons they do not know. */
export interface RefusalDetails {
  /** For a duplicate: the next value that is free. */
  next?: string;
  reason?:
    | 'stale'
    | 'duplicate'
    | 'in-recycle-bin'
    | 'merged'
    | 'referred-to'
    | 'obstacle'
    | 'account-disabled'
    | 'password-change-required'
    | 'second-factor-required'
    | 'enrolment-required'
    | 'sign-in-again';
  fields?: FieldProblem[];
  /** For `stale`: the record as it is now. */
  current?: unknown;
  /** For `stale`: the fields that have changed, which two masks that look alike would not show. */
  changed?: string[];
  /** For `in-recycle-bin`: the record that can be restored. For `merged`: the one that has taken its place. */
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
