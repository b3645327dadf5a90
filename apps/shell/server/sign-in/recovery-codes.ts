import { randomInt } from 'node:crypto';
import { hashSecret } from '@qmc/server-kit';
import type { Db, WriteContext } from '@qmc/server-kit';
import { cleanCode } from './totp';

const COUNT = 10;
const READABLE = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

/** 118 random bits, so a fast hash is enough and guessing needs no throttle. */
function newCode(): string {
  const group = (): string =>
    Array.from({ length: 6 }, () => READABLE.charAt(randomInt(READABLE.length))).join('');
  return Array.from({ length: 4 }, group).join('-');
}

/** Replaces the account's codes. Only hashes are kept, so this is the one time that they can be shown. */
export async function renewRecoveryCodes({ db }: WriteContext, accountId: string): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, newCode);
  await db.deleteFrom('recoveryCode').where('accountId', '=', accountId).execute();
  await db
    .insertInto('recoveryCode')
    .values(codes.map((code) => ({ accountId, codeHash: hashSecret(cleanCode(code)) })))
    .execute();
  return codes;
}

export async function spendRecoveryCode(
  { db }: WriteContext,
  accountId: string,
  typed: string,
): Promise<boolean> {
  const spent = await db
    .deleteFrom('recoveryCode')
    .where('accountId', '=', accountId)
    .where('codeHash', '=', hashSecret(cleanCode(typed)))
    .returning('accountId')
    .executeTakeFirst();
  return spent !== undefined;
}

export async function countRecoveryCodes(db: Db, accountId: string): Promise<number> {
  return (
    await db.selectFrom('recoveryCode').select('accountId').where('accountId', '=', accountId).execute()
  ).length;
}
