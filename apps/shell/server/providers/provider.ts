/**
 * `unreachable`: the request never left. `unanswered`: it may have been carried out. `unavailable`: the provider
 * turned it down for a cause that is not the person's. `refused`: for the code or the recipient that it named.
 */
type FailureKind = 'unreachable' | 'unanswered' | 'unavailable' | 'refused' | 'outsider';

/** Its message is for the user, and holds no address, as those carry secrets. */
export class ProviderFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}

/** One visit to a provider's sign-in page. */
export interface SignInVisit {
  callback: string;
  state: string;
  /** Known only to this server. OpenID Connect's PKCE verifier and nonce come from it. */
  secret: string;
}

/** Both methods reject with a `ProviderFailure`. */
export interface IdentityProvider {
  /** Matches the user agent of the provider's own app. */
  app?: RegExp;
  signInAddress(visit: SignInVisit, isInApp: boolean): Promise<string>;
  /** The id of whoever has signed in, from the query with which they came back. */
  identify(visit: SignInVisit, query: URLSearchParams): Promise<string>;
}

const UNSENT =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|^ERR_(TLS|SSL)_|^UNABLE_TO_/;

/** For an error of `fetch`, or of reading its reply. */
export function networkFailure(label: string, error: unknown): ProviderFailure {
  const { name, cause } = error as { name?: string; cause?: { code?: unknown; name?: string } };
  const code = String(cause?.code);
  if (UNSENT.test(code)) return new ProviderFailure('unreachable', `服务器连不上${label}（${code}）`);
  const isLate = [name, cause?.name].includes('TimeoutError');
  return new ProviderFailure('unanswered', `${label}没有${isLate ? '按时答复' : '给出有效的答复'}`);
}
