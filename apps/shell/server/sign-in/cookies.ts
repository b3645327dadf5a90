import { TOKEN_COOKIE, USER_ID_COOKIE } from '@qmc/contract';
import { sessionCookieName } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { REMEMBERED_SESSION_MS } from './start-session';
import type { OpenedSession } from './start-session';

// Lax, so that a link in a mail opens signed in. Writes also need the token header.
export const COOKIE_BASE = { path: '/', sameSite: 'lax', secure: 'auto' } as const;

export function setSessionCookies(
  { reply, storeId }: Call,
  { accountId, token, cookie, remembered }: OpenedSession,
): void {
  const options = { ...COOKIE_BASE, maxAge: remembered ? REMEMBERED_SESSION_MS / 1000 : undefined };
  void reply
    .setCookie(sessionCookieName(storeId), cookie, { ...options, httpOnly: true })
    .setCookie(TOKEN_COOKIE, token, options)
    .setCookie(USER_ID_COOKIE, accountId, options);
}
