import { IDEMPOTENCY_HEADER, NO_ANSWER, PASSIVE_HEADER, TOKEN_HEADER } from '@qmc/contract';
import axios from 'axios';
import type { AxiosResponse } from 'axios';
import type { Credentials } from '../credentials';
import { failureOfAnswer, failureWithoutAnswer } from './error-catalogue';
import type { Failure, Notice } from './error-catalogue';

const REQUEST_TIMEOUT_MS = 1_200_000;

// Of a call that fails although the server is there, as when an instance has just gone.
const MOST_REPEATS = 2;
const FROM_A_PROXY = [502, 503, 504];

type Service = 'default' | 'M1' | 'M2';

export interface HttpRequest {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  /** The query of a GET, otherwise the body: a `Blob` or `FormData` as it is, anything else as JSON. */
  data?: unknown;
  service?: Service;
  responseType?: 'json' | 'blob';
  /** Codes that the caller shows by itself, such as 422 beside a form's fields. */
  handles?: readonly number[];
  /** The call only fetches what a screen shows; the user did not ask for an action. */
  reads?: boolean;
  /** Nobody is waiting for the call, so only a failure that stops all work is worth telling. */
  background?: boolean;
  /** The path that was in front when the call began. */
  page?: string;
  /** Cancels the call, which then fails without a notice. */
  signal?: AbortSignal;
  /** In place of the client's own, in milliseconds; 0 for none. */
  timeout?: number;
  /** Told what part of the body has been sent, from 0 to 1. */
  onProgress?: (part: number) => void;
}

/** The server has been there all along, is back after being away, or is still away. */
export type Presence = 'there' | 'back' | 'away';

export interface HttpClientOptions {
  /** A service without a base uses the default one, and that defaults to the page's own origin. */
  bases?: Partial<Record<Service, string>>;
  timeout?: number;
  credentials: () => Credentials | undefined;
  notify: (notice: Notice, request: HttpRequest) => void;
  /** Asked after a call that got no answer. Without it, no call is repeated. */
  awaitServer?: () => Promise<Presence>;
}

/** Resolves with the reply's body. A failure is announced through `notify`, then rejects with an `ErrorBody`. */
export type HttpClient = (request: HttpRequest) => Promise<unknown>;

function failureOfError(error: unknown): Failure {
  if (!axios.isAxiosError(error) || !error.request) return failureWithoutAnswer('not-sent');
  const timedOut = error.code === 'ETIMEDOUT';
  return failureWithoutAnswer(timedOut ? 'timed-out' : 'no-status');
}

async function failureOfResponse(
  response: AxiosResponse<unknown>,
  wantsFile: boolean,
): Promise<Failure | undefined> {
  const { status, data, headers } = response;
  const type = String(headers['content-type']);
  if (data instanceof Blob && type.includes('json')) {
    const body: unknown = await new Response(data).json().catch(() => undefined);
    return failureOfAnswer({ status, body, insteadOfFile: true });
  }
  // A proxy's own page, or a reply cut short, arrives as a successful string.
  const garbled = !wantsFile && typeof data === 'string' && data !== '' && status < 300;
  return garbled
    ? failureWithoutAnswer('no-status')
    : failureOfAnswer({ status, body: data, insteadOfFile: false });
}

/** `crypto.randomUUID` needs HTTPS. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

type Outcome = { body: unknown; failure?: undefined } | { failure: Failure; isUnanswered: boolean };

export function createHttpClient({
  bases = {},
  timeout = REQUEST_TIMEOUT_MS,
  credentials,
  notify,
  awaitServer,
}: HttpClientOptions): HttpClient {
  const client = axios.create({
    adapter: ['xhr', 'fetch'],
    validateStatus: null,
    transitional: { clarifyTimeoutError: true },
    // No call keeps the session alive: the shell reports its user's presence by itself.
    headers: { 'Cache-Control': 'no-store', [PASSIVE_HEADER]: '1' },
  });
  // The keys of the calls that were given up. A user who tries the same again must not have it done twice.
  const unanswered = new Map<string, string>();

  async function send(request: HttpRequest, key: string): Promise<Outcome> {
    const { method, path, data, service = 'default', responseType, signal, onProgress } = request;
    const signedIn = credentials();
    try {
      const response = await client.request<unknown>({
        method,
        url: path,
        baseURL: bases[service] ?? bases.default,
        responseType,
        signal,
        timeout: request.timeout ?? timeout,
        onUploadProgress: onProgress && (({ progress = 0 }) => onProgress(progress)),
        headers: {
          ...(signedIn && { [TOKEN_HEADER]: signedIn.token, token: signedIn.token, userId: signedIn.userId }),
          ...(method !== 'GET' && { [IDEMPOTENCY_HEADER]: key }),
        },
        ...(method === 'GET' ? { params: data } : { data }),
      });
      const failure = await failureOfResponse(response, responseType === 'blob');
      // The server names its request in every reply.
      const isUnanswered = FROM_A_PROXY.includes(response.status) && !response.headers['x-request-id'];
      return failure ? { failure, isUnanswered } : { body: response.data };
    } catch (error) {
      return {
        failure: failureOfError(error),
        isUnanswered: axios.isAxiosError(error) && error.code === 'ERR_NETWORK',
      };
    }
  }

  async function sendUntilAnswered(request: HttpRequest): Promise<Outcome> {
    const { path, data, reads, background, signal } = request;
    // A report is true only of its moment.
    if (!awaitServer || (background && !reads)) return send(request, newKey());
    const isFile = data instanceof Blob || data instanceof FormData;
    const call = path + JSON.stringify(data);
    const key = unanswered.get(call) ?? newKey();
    let outcome = await send(request, key);
    let wasUnanswered = unanswered.has(call);
    for (let repeats = 0; outcome.failure && outcome.isUnanswered; repeats += 1) {
      wasUnanswered = true;
      if (repeats === MOST_REPEATS || (await awaitServer()) === 'away' || signal?.aborted) break;
      outcome = await send(request, key);
    }
    if (reads || isFile) return outcome;
    // After another write, the same input is a new wish: delete, restore, delete.
    if (!outcome.failure) unanswered.clear();
    else if (wasUnanswered || outcome.failure.body.code === NO_ANSWER) unanswered.set(call, key);
    return outcome;
  }

  return async (request) => {
    const outcome = await sendUntilAnswered(request);
    if (!outcome.failure) return outcome.body;
    const { body, notice } = outcome.failure;
    const quiet =
      request.handles?.includes(body.code) === true ||
      (request.background && !['expired', 'enrol'].includes(notice.kind));
    if (!quiet && !request.signal?.aborted) notify(notice, request);
    // oxlint-disable-next-line typescript/only-throw-error -- callers get the body, as specified
    throw body;
  };
}
