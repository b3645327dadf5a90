import { HANDOVER_COOKIE, TOKEN_COOKIE, USER_ID_COOKIE } from '@qmc/contract';
import { readCookie, removeCookie } from './cookies';

export interface Credentials {
  token: string;
  userId: string;
}

// Cookies ignore ports, so another console on this host overwrites them. Local storage is per origin.
const COPY_KEY = 'qmc.credentials';

export function keepCredentials({ token, userId }: Credentials): void {
  localStorage.setItem(COPY_KEY, `${token} ${userId}`);
}

export function readCredentials(): Credentials | undefined {
  const [token, userId = ''] = localStorage.getItem(COPY_KEY)?.split(' ') ?? [];
  return token ? { token, userId } : undefined;
}

/** Call as a page starts: takes over the cookies' token if the server says so, or if there is no copy. */
export function adoptCookieCredentials(): void {
  const token = readCookie(TOKEN_COOKIE);
  if (token && (readCookie(HANDOVER_COOKIE) || !readCredentials())) {
    keepCredentials({ token, userId: readCookie(USER_ID_COOKIE) ?? '' });
  }
  removeCookie(HANDOVER_COOKIE);
}

/** Forgets only this token: another window or console may have stored a newer one. */
export function forgetCredentials({ token }: Partial<Credentials> = {}): void {
  if (readCookie(TOKEN_COOKIE) === token) {
    removeCookie(TOKEN_COOKIE);
    removeCookie(USER_ID_COOKIE);
  }
  if (readCredentials()?.token === token) localStorage.removeItem(COPY_KEY);
}

/** Calls back when another window signs in or out. */
export function onCredentialsChange(listener: () => void): () => void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key === COPY_KEY || key === null) listener();
  };
  addEventListener('storage', onStorage);
  return () => removeEventListener('storage', onStorage);
}

/** After a sign-in in this window, of which the browser tells only the others. */
export function tellCredentialsChange(): void {
  dispatchEvent(new StorageEvent('storage', { key: COPY_KEY }));
}
