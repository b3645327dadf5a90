import { DEFAULT_POLICY, IDLE_MINUTES, PRESENCE_MS } from '@qmc/contract';
import { DAY, HOUR, MINUTE, timestamp } from '@qmc/database';
import type { Db, Tables } from '@qmc/database';
import { sql } from 'kysely';
import type { Expression, SelectQueryBuilder, SqlBool } from 'kysely';
import type { Account } from '../access/accounts';
import type { Handle, WriteContext } from '../core/context';
import { hashSecret } from '../secrets/random';
import { policyRow } from './policy';

export type Session = Tables['session'];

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
    .select('account.id')
    .where(sql<SqlBool>`account.id = session.account_id and status = 'active' and deleted_at is null`);
  return (
    db
      .selectFrom('session')
      .where((row) => row.exists(active))
      .where('session.expiresAt', '>', timestamp())
      // One from a clock that was far ahead would outlive its hours.
      .where('session.createdAt', '<', timestamp(DAY))
      .where((row) => row('session.remembered', '=', 1).or('session.seenAt', '>', idleBefore(db)))
  );
}

export async function sweepSessions({ db }: WriteContext): Promise<void> {
  await db.deleteFrom('session').where('id', 'not in', liveSessions(db).select('id')).execute();
}

// Named, as PostgreSQL would prepare no statement with a `*`.
const COLUMNS = [
  ...['id', 'accountId', 'method', 'tokenHash', 'cookieHash', 'mustChangePassword', 'remembered'],
  ...['address', 'userAgent', 'createdAt', 'seenAt', 'expiresAt'],
].map((name) => `session.${name}` as `session.${keyof Session}`);

export type SessionAndOwner = Session & Pick<Account, 'login' | 'unitId' | 'roleIds'>;

/** With what a request needs of its account, which spares each one a query. */
export function findSession(db: Db, cookie: string): Promise<SessionAndOwner | undefined> {
  return liveSessions(db)
    .innerJoin('account as owner', 'owner.id', 'session.accountId')
    .select([...COLUMNS, 'owner.login', 'owner.unitId', 'owner.roleIds'])
    .where('cookieHash', '=', hashSecret(cookie))
    .executeTakeFirst();
}

/** Seldom writes, so that reading a list stays a read. */
export async function keepAlive(handle: Handle, session: Session): Promise<void> {
  if (session.seenAt > timestamp(-PRESENCE_MS)) return;
  await (handle.upkeep ?? handle.write)(({ db }) =>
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
