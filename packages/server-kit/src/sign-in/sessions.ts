import { DEFAULT_POLICY, IDLE_MINUTES, PRESENCE_MS } from '@qmc/contract';
import { sql } from 'kysely';
import type { Expression, SelectQueryBuilder } from 'kysely';
import type { WriteContext } from '../context';
import type { Db } from '../database/database';
import type { Tables } from '../database/tables';
import { hashSecret, newId, newSecret } from '../ids';
import type { Handle } from '../store/store';
import { DAY, HOUR, MINUTE, timestamp } from '../time';
import { POLICY_LOCK, policyRow, readPolicy } from './policy';

export type Session = Tables['session'];

export const REMEMBERED_SESSION_MS = DAY;

/** Scripts can read `token` and send it as a header; `cookie` is HttpOnly. A request needs both. */
export interface OpenedSession {
  accountId: string;
  token: string;
  cookie: string;
  /** False if it was asked for but is not allowed. */
  remembered: boolean;
}

export function sessionCookieName(storeId: string): string {
  return `qmc_session_${storeId}`;
}

/** The instant before which a session counts as idle. The two engines share no date arithmetic. */
function idleBefore(db: Db): Expression<string> {
  const setting = db.selectFrom('storeSetting').select('value').where('name', '=', policyRow('idleMinutes'));
  const ago = (minutes: number): string => timestamp(-minutes * MINUTE);
  const branches = IDLE_MINUTES.map((minutes) => sql`when ${String(minutes)} then ${ago(minutes)}`);
  return sql`case ${setting} ${sql.join(branches, sql` `)} else ${ago(DEFAULT_POLICY.idleMinutes)} end`;
}

/** The sessions that have not run out, of accounts that may still sign in. */
export function liveSessions(db: Db): SelectQueryBuilder<Tables, 'session', object> {
  const active = db
    .selectFrom('account')
    .select('id')
    .where('status', '=', 'active')
    .where('deletedAt', 'is', null);
  return (
    db
      .selectFrom('session')
      .where('session.accountId', 'in', active)
      .where('session.expiresAt', '>', timestamp())
      // One from a clock that was far ahead would outlive its hours.
      .where('session.createdAt', '<', timestamp(DAY))
      .where((row) => row('session.remembered', '=', 1).or('session.seenAt', '>', idleBefore(db)))
  );
}

export async function sweepSessions({ db }: WriteContext): Promise<void> {
  await db.deleteFrom('session').where('id', 'not in', liveSessions(db).select('id')).execute();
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

export function findSession(db: Db, cookie: string): Promise<Session | undefined> {
  return liveSessions(db).selectAll().where('cookieHash', '=', hashSecret(cookie)).executeTakeFirst();
}

/** Seldom writes, so that reading a list stays a read. */
export async function keepAlive(handle: Handle, session: Session): Promise<void> {
  if (session.seenAt > timestamp(-PRESENCE_MS)) return;
  await handle.write(({ db }) =>
    db.updateTable('session').set({ seenAt: timestamp() }).where('id', '=', session.id).execute(),
  );
}

async function voidSignIns({ db }: WriteContext, accountId: string): Promise<void> {
  await db.deleteFrom('loginLink').where('accountId', '=', accountId).execute();
  await db.deleteFrom('pendingSignIn').where('accountId', '=', accountId).execute();
}

/** Signs an account out everywhere but in the session `kept`, and voids its unfinished sign-ins. */
export async function endSessions(context: WriteContext, accountId: string, kept = ''): Promise<void> {
  await voidSignIns(context, accountId);
  await context.db.deleteFrom('session').where('accountId', '=', accountId).where('id', '!=', kept).execute();
}

/** The same for an account that is being closed. Its sessions stay on record for a day, to say why they ended. */
export async function expireSessions(context: WriteContext, accountId: string): Promise<void> {
  await voidSignIns(context, accountId);
  // In the past for an instance whose clock is behind, too.
  const expiresAt = timestamp(-HOUR);
  await context.db.updateTable('session').set({ expiresAt }).where('accountId', '=', accountId).execute();
}

export async function isOfClosedAccount(db: Db, cookie: string): Promise<boolean> {
  const closed = await db
    .selectFrom('session')
    .innerJoin('account', 'account.id', 'session.accountId')
    .select('session.id')
    .where('cookieHash', '=', hashSecret(cookie))
    .where((row) => row('account.status', '<>', 'active').or('account.deletedAt', 'is not', null))
    .executeTakeFirst();
  return closed !== undefined;
}
