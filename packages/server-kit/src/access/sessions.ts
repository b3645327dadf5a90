import type { SelectQueryBuilder } from 'kysely';
import type { WriteContext } from '../context';
import type { Db } from '../database/database';
import type { Tables } from '../database/tables';
import { hashSecret, newId, newSecret } from '../ids';
import type { Handle } from '../store/store';
import { DAY, HOUR, MINUTE, timestamp } from '../time';

export type Session = Tables['session'];

export const REMEMBERED_SESSION_MS = DAY;
const SESSION_MS = 12 * HOUR;
const IDLE_MS = 30 * MINUTE;

/** Scripts can read `token` and send it as a header; `cookie` is HttpOnly. A request needs both. */
export interface SessionSecrets {
  token: string;
  cookie: string;
}

export function sessionCookieName(storeId: string): string {
  return `qmc_session_${storeId}`;
}

export async function startSession(
  { db, origin }: WriteContext,
  session: Pick<Session, 'accountId' | 'method' | 'remembered' | 'mustChangePassword'>,
): Promise<SessionSecrets> {
  const secrets = { token: newSecret(), cookie: newSecret() };
  const now = timestamp();
  await db.deleteFrom('session').where('expiresAt', '<', now).execute();
  await db
    .insertInto('session')
    .values({
      ...session,
      id: newId(),
      tokenHash: hashSecret(secrets.token),
      cookieHash: hashSecret(secrets.cookie),
      address: origin.address,
      createdAt: now,
      seenAt: now,
      expiresAt: timestamp(session.remembered ? REMEMBERED_SESSION_MS : SESSION_MS),
    })
    .execute();
  return secrets;
}

/** The sessions that have not run out, of accounts that may still sign in. */
export function liveSessions(db: Db): SelectQueryBuilder<Tables, 'session', object> {
  const active = db
    .selectFrom('account')
    .select('id')
    .where('disabled', '=', 0)
    .where('deletedAt', 'is', null);
  return db
    .selectFrom('session')
    .where('accountId', 'in', active)
    .where('expiresAt', '>', timestamp())
    .where((row) => row('remembered', '=', 1).or('seenAt', '>', timestamp(-IDLE_MS)));
}

export function findSession(db: Db, cookie: string): Promise<Session | undefined> {
  return liveSessions(db).selectAll().where('cookieHash', '=', hashSecret(cookie)).executeTakeFirst();
}

/** Writes at most once a minute, so that reading a list stays a read. */
export async function keepAlive(handle: Handle, session: Session): Promise<void> {
  if (session.seenAt > timestamp(-MINUTE)) return;
  await handle.write(({ db }) =>
    db.updateTable('session').set({ seenAt: timestamp() }).where('id', '=', session.id).execute(),
  );
}
