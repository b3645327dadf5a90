import type { LoginEvent } from '@qmc/contract';
import { hashSecret, logLogin, Refusal, sessionCookieName, upsert } from '@qmc/server-kit';
import type { Account, Call, Session, WriteContext } from '@qmc/server-kit';
import type { ProviderName, SignedIn } from '../../contract';
import { shellTables } from '../tables';
import { setSessionCookies } from './cookies';
import { noteProxy } from './ignored-proxy';
import { rememberBrowser } from './known-browsers';
import { isPasswordAged } from './password-age';
import { startSession } from './start-session';
import type { OpenedSession } from './start-session';

export interface Admission extends OpenedSession {
  mustChangePassword: boolean;
  passwordAged: boolean;
}

export function logVisit(
  context: WriteContext,
  { request }: Call,
  event: LoginEvent,
  { login, id }: { login: string; id?: string },
): Promise<void> {
  return logLogin(context, { event, login, accountId: id, userAgent: request.headers['user-agent'] });
}

export interface Entry {
  way: 'password' | 'link' | ProviderName;
  remember: boolean;
}

function methodOf({ way }: Entry, account: Account): Session['method'] {
  if (way === 'password' || way === 'link') return way;
  return account.passwordChosenAt === null ? 'sso-only' : 'sso';
}

/** By which the caller has reached this server. */
export function originAsked({ request }: Call): string {
  const address = `${request.protocol}://${request.host}`;
  if (!URL.canParse(address)) throw new Refusal(422, '请求的主机名无效');
  return new URL(address).origin;
}

/** The last step of every way in. */
export async function openSession(
  context: WriteContext,
  call: Call,
  account: Account,
  entry: Entry,
): Promise<Admission> {
  const { way, remember } = entry;
  const byPassword = way === 'password';
  const passwordAged = byPassword && (await isPasswordAged(context.db, account));
  const mustChangePassword = passwordAged || (byPassword && account.mustChangePassword === 1);
  const opened = await startSession(
    context,
    {
      accountId: account.id,
      method: methodOf(entry, account),
      mustChangePassword: mustChangePassword ? 1 : 0,
    },
    { remember, userAgent: call.request.headers['user-agent'] },
  );
  // The browser is about to lose this cookie, and its session would live on unseen.
  const replaced = call.request.cookies[sessionCookieName(call.storeId)];
  if (replaced)
    await context.db.deleteFrom('session').where('cookieHash', '=', hashSecret(replaced)).execute();
  await noteProxy(context, call);
  await rememberBrowser({ ...call, ...context }, account.id);
  await upsert(
    shellTables(context.db),
    'signInOrigin',
    { accountId: account.id },
    { origin: originAsked(call) },
  );
  await logVisit(context, call, byPassword ? 'signed-in' : `signed-in-by-${way}`, account);
  return { ...opened, mustChangePassword, passwordAged };
}

/** Sets the cookies and makes the reply. Call it once the session has committed. */
export function welcome(call: Call, admission: Admission): SignedIn {
  const { token, accountId, mustChangePassword, passwordAged } = admission;
  setSessionCookies(call, admission);
  return { token, userId: accountId, mustChangePassword, ...(passwordAged && { passwordAged }) };
}
