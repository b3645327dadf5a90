import { TOKEN_COOKIE } from '@qmc/contract';
import { readCookie } from '@qmc/shared/cookies';
import { readCredentials } from '@qmc/shared/credentials';
import type { HttpRequest } from '@qmc/shared/http';
import { FIRST_REPLIES_ID } from '../../contract/pages';
import type { FirstReply } from '../../contract/pages';

const waiting = new Map<string, Promise<unknown>>();

const keyOf = (path: string, input: unknown): string => path + JSON.stringify(input);

/** For when they may be out of date. */
export function dropFirstReplies(): void {
  waiting.clear();
}

/** Call as the page starts. The replies are for the cookie's session, which another window may since have replaced. */
export function readFirstReplies(): void {
  const element = document.getElementById(FIRST_REPLIES_ID);
  element?.remove();
  if (!element || readCookie(TOKEN_COOKIE) !== readCredentials()?.token) return;
  for (const { path, input, body } of JSON.parse(element.textContent) as FirstReply[])
    waiting.set(keyOf(path, input), Promise.resolve(body));
  // From the user's first move, a screen that asks wants the present state.
  for (const move of ['pointerdown', 'keydown', 'popstate'])
    addEventListener(move, dropFirstReplies, { once: true, capture: true });
}

/** The reply that came with the page, if this is the first call for it. */
export function takeFirstReply({ path, data }: HttpRequest): Promise<unknown> | undefined {
  const body = waiting.get(keyOf(path, data));
  waiting.delete(keyOf(path, data));
  return body;
}
