import { NO_ANSWER } from '@qmc/contract';
import type { ErrorBody } from '@qmc/contract';

/** What the user is told about a failed call. The shell decides how it looks. */
export type Notice =
  /** With a `cause`, the account is closed, and signing in again will not help. */
  | { kind: 'expired'; cause?: string }
  | { kind: 'enrol' }
  | { kind: 'forbidden'; message: string }
  | { kind: 'warning' | 'error'; title?: string; message: string };

export interface Failure {
  notice: Notice;
  /** What the call rejects with: the reply's body, or a stand-in where there was none. */
  body: ErrorBody;
}

/** The HTTP statuses that mean an expired session. */
export const EXPIRED = [400, 401];

const UNANSWERED = {
  'not-sent': { kind: 'warning', message: '请求超时' },
  'timed-out': { kind: 'error', message: '网络请求超时' },
  'no-status': { kind: 'error', message: '接口请求失败' },
} as const;

export function failureWithoutAnswer(cause: keyof typeof UNANSWERED): Failure {
  const notice = UNANSWERED[cause];
  return { notice, body: { code: NO_ANSWER, msg: notice.message, data: null } };
}

interface Answer {
  status: number;
  body: unknown;
  /** The caller asked for a file and got JSON. */
  insteadOfFile: boolean;
}

/** Undefined when the answer is a success. */
export function failureOfAnswer({ status, body, insteadOfFile }: Answer): Failure | undefined {
  const fields: Partial<ErrorBody> & { message?: unknown } =
    typeof body === 'object' && body !== null ? body : {};
  const code = fields.code ?? 0;
  const succeeded = status >= 200 && status < 300;
  if (succeeded && code === 0) return undefined;

  const said = [fields.msg, fields.message].find(
    (text): text is string => typeof text === 'string' && text !== '',
  );
  const message = said ?? `接口请求失败（HTTP ${status}）`;
  const failure = (notice: Notice): Failure => ({
    notice,
    body: { data: null, ...fields, code: code === 0 ? status : code, msg: message },
  });
  if (code === 401 || EXPIRED.includes(status))
    return failure({
      kind: 'expired',
      ...(fields.data?.reason === 'account-disabled' && { cause: message }),
    });
  if (fields.data?.reason === 'enrolment-required') return failure({ kind: 'enrol' });
  if (status === 403) return failure({ kind: 'forbidden', message });
  if (insteadOfFile) return failure({ kind: 'error', title: '提示', message });
  return failure(code === 0 ? { kind: 'error', message } : { kind: 'warning', title: '提示', message });
}
