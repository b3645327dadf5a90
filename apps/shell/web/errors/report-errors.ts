import { ERROR_REPORT_LIMITS, ERROR_REPORT_PATH, isErrorBody } from '@qmc/contract';
import type { ErrorReport } from '@qmc/contract';
import { FAULT_EVENT } from '@qmc/shared/host-provider';
import { EXPIRED } from '@qmc/shared/http';
import { callInBackground } from '../session/store';

type Culprit = Pick<ErrorReport, 'remote' | 'release'>;

// A page may stay open for weeks, so it forgets now and then what it has reported.
const FORGET_AFTER_MS = 10 * 60_000;
const MOST_REPORTS = 10;
// A browser's own complaints, and the faults of its extensions.
const NOT_OURS = /^(ResizeObserver loop|Script error)|-extension:\/\//;

const reported = new Map<string, Promise<{ requestId: string }>>();

function cut(text: string, max: number): string {
  return text.replaceAll('\0', '').slice(0, max);
}

function messageOf(error: unknown): string {
  if (error instanceof Error) return error.toString();
  // Anything else might hold a user's data.
  return typeof error === 'string' ? error : `A value of type ${typeof error} was thrown`;
}

function reportOf(error: unknown, culprit: Culprit): ErrorReport {
  const message = messageOf(error);
  const stack = (error instanceof Error && error.stack?.replace(message, '')) || '';
  const [, remote, release] = /\/remotes\/([\w.+-]{1,64})\/([\w.+-]{1,64})\//.exec(stack) ?? [];
  return {
    message: cut(message, ERROR_REPORT_LIMITS.message) || 'Error',
    stack: cut(stack, ERROR_REPORT_LIMITS.stack),
    page: cut(location.pathname, ERROR_REPORT_LIMITS.page),
    ...(culprit.remote ? culprit : { remote, release }),
  };
}

/** Resolves with the id under which the exception log has the error, if it has. It never fails, so it cannot loop. */
export async function logFault(error: unknown, culprit: Culprit = {}): Promise<string | undefined> {
  try {
    // A failed call has been shown, and the server has logged it if it was the server's fault.
    if (isErrorBody(error)) return undefined;
    const data = reportOf(error, culprit);
    const key = [data.message, data.remote, data.release].join();
    if (NOT_OURS.test(`${data.message}\n${data.stack ?? ''}`)) return undefined;
    if (!reported.has(key) && reported.size < MOST_REPORTS) {
      reported.set(
        key,
        callInBackground({ method: 'POST', path: ERROR_REPORT_PATH, data, handles: EXPIRED }),
      );
      setTimeout(() => reported.delete(key), FORGET_AFTER_MS);
    }
    return (await reported.get(key))?.requestId;
  } catch {
    return undefined;
  }
}

export function reportUncaughtErrors(): void {
  addEventListener('error', ({ error, message }) => void logFault(error ?? message));
  addEventListener(FAULT_EVENT, (event) => void logFault((event as CustomEvent<unknown>).detail));
  addEventListener('unhandledrejection', ({ reason }) => void logFault(reason));
}
