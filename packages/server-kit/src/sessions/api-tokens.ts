import { MINUTE, timestamp } from '@qmc/database';
import type { Db, Tables } from '@qmc/database';
import type { SelectQueryBuilder } from 'kysely';
import type { Account } from '../access/accounts';
import { audit } from '../audit/audit-log';
import type { Handle, WriteContext } from '../core/context';
import { hashSecret } from '../secrets/random';

type ApiToken = Tables['apiToken'];
type Owner = Pick<Account, 'id' | 'login'>;

/** Tells an API token from a session's token, for this server and for secret scanners. */
export const TOKEN_PREFIX = 'qmc.';

export function isApiToken(token: string): boolean {
  return token.startsWith(TOKEN_PREFIX);
}

async function revoke(
  context: WriteContext,
  account: Owner,
  which: { id?: string; name?: string; byCommand?: 0 },
): Promise<number> {
  const revoked = await context.db
    .deleteFrom('apiToken')
    .where((row) => row.and({ ...which, accountId: account.id }))
    .returning(['id', 'name'])
    .execute();
  for (const token of revoked) {
    const summary = `撤销 ${account.login} 的 API 令牌“${token.name}”`;
    await audit(context, { action: 'delete', resource: 'apiToken', recordId: token.id, summary });
  }
  return revoked.length;
}

/** Revokes the account's tokens of that name, or all of them, and says how many. */
export function revokeApiTokens(context: WriteContext, account: Owner, name?: string): Promise<number> {
  return revoke(context, account, name === undefined ? {} : { name });
}

/** False if the account has no such token. */
export async function revokeApiToken(context: WriteContext, account: Account, id: string): Promise<boolean> {
  return (await revoke(context, account, { id })) > 0;
}

export function usableApiTokens(db: Db): SelectQueryBuilder<Tables, 'apiToken', ApiToken> {
  return db.selectFrom('apiToken').selectAll().where('expiresAt', '>', timestamp());
}

export function findApiToken(db: Db, token: string): Promise<ApiToken | undefined> {
  return usableApiTokens(db).where('tokenHash', '=', hashSecret(token)).executeTakeFirst();
}

/** Undefined for a token with all of its owner's. */
export function permissionsOfToken({ permissions }: ApiToken): string[] | undefined {
  return permissions === null ? undefined : (JSON.parse(permissions) as string[]);
}

/** Writes at most once a minute. */
export async function noteTokenUse(handle: Handle, { id, usedAt }: ApiToken): Promise<void> {
  if (usedAt !== null && usedAt > timestamp(-MINUTE)) return;
  await handle.write(({ db }) =>
    db.updateTable('apiToken').set({ usedAt: timestamp() }).where('id', '=', id).execute(),
  );
}

/** Revokes the tokens that whoever had the password could have made. */
export function revokeConsoleTokens(context: WriteContext, account: Owner): Promise<number> {
  return revoke(context, account, { byCommand: 0 });
}
