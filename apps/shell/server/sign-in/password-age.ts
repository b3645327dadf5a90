import { HANDED_OUT_PASSWORD_DAYS } from '@qmc/contract';
import { DAY, readPolicy, timestamp } from '@qmc/server-kit';
import type { Account, Db } from '@qmc/server-kit';

/** Somebody else has seen a handed-out password, and it may lie in a chat or on a note for years. */
export function isHandedOutTooLongAgo({ passwordChosenAt, passwordSetAt, createdAt }: Account): boolean {
  return (
    passwordChosenAt === null && (passwordSetAt ?? createdAt) < timestamp(-HANDED_OUT_PASSWORD_DAYS * DAY)
  );
}

/** Whether a chosen password has passed the maximum age. It still signs in, but only to be replaced. */
export async function isPasswordAged(db: Db, { passwordChosenAt, passwordSetAt }: Account): Promise<boolean> {
  const { passwordDays } = await readPolicy(db);
  const since = passwordSetAt ?? passwordChosenAt;
  return passwordDays > 0 && since !== null && since < timestamp(-passwordDays * DAY);
}
