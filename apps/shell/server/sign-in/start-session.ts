import { DAY, hashSecret, HOUR, newId, newSecret, POLICY_LOCK, readPolicy, timestamp } from '@qmc/server-kit';
import type { Session, WriteContext } from '@qmc/server-kit';

export const REMEMBERED_SESSION_MS = DAY;

/** Scripts can read `token` and send it as a header; `cookie` is HttpOnly. A request needs both. */
export interface OpenedSession {
  accountId: string;
  token: string;
  cookie: string;
  /** False if it was asked for but is not allowed. */
  remembered: boolean;
}

export async function startSession(
  context: WriteContext,
  session: Pick<Session, 'accountId' | 'method' | 'mustChangePassword'>,
  wishes: { remember: boolean; userAgent: string | undefined },
): Promise<OpenedSession> {
  const { db, origin } = context;
  const { accountId } = session;
  await context.lock(POLICY_LOCK, 'shared');
  const { allowRemember, sessionHours } = await readPolicy(db);
  const remembered = wishes.remember && allowRemember;
  const [token, cookie] = [newSecret(), newSecret()];
  const now = timestamp();
  await db.deleteFrom('session').where('expiresAt', '<', timestamp(-DAY)).execute();
  await db
    .insertInto('session')
    .values({
      ...session,
      id: newId(),
      tokenHash: hashSecret(token),
      cookieHash: hashSecret(cookie),
      remembered: remembered ? 1 : 0,
      address: origin.address,
      userAgent: wishes.userAgent?.slice(0, 300),
      createdAt: now,
      seenAt: now,
      expiresAt: timestamp(remembered ? REMEMBERED_SESSION_MS : sessionHours * HOUR),
    })
    .execute();
  await db.updateTable('account').set({ signedInAt: now }).where('id', '=', accountId).execute();
  return { accountId, token, cookie, remembered };
}
