import { isErrorBody, TOKEN_HEADER } from '@qmc/contract';
import type { ErrorBody, RefusalDetails } from '@qmc/contract';

const TIMEOUT_MS = 30_000;

export class CallFailed extends Error {
  constructor(
    message: string,
    readonly body?: ErrorBody,
  ) {
    super(message);
  }
}

/** Resolves with a successful response; anything else rejects with a `CallFailed` that can be shown. */
export async function post(path: string, body?: URLSearchParams | object, token = ''): Promise<Response> {
  const isForm = body instanceof URLSearchParams;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(path, {
    method: 'POST',
    cache: 'no-store',
    headers: {
      'content-type': isForm ? 'application/x-www-form-urlencoded' : 'application/json',
      token,
      userId: '',
      ...(token && { [TOKEN_HEADER]: token }),
    },
    body: isForm ? body : JSON.stringify(body),
    signal,
  }).catch(() => {
    // Before version 124, Chromium does not name the error a TimeoutError.
    throw new CallFailed(signal.aborted ? '网络请求超时' : '接口请求失败，请检查网络');
  });
  if (response.ok) return response;
  const refusal: unknown = await response.json().catch(() => undefined);
  throw isErrorBody(refusal)
    ? new CallFailed(refusal.msg, refusal)
    : new CallFailed(`接口请求失败（HTTP ${response.status}）`);
}

export function reasonOf(error: unknown): RefusalDetails['reason'] {
  return error instanceof CallFailed ? error.body?.data?.reason : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof CallFailed ? error.message : '接口请求失败';
}
