import { audit } from '../audit/audit-log';
import type { WriteContext } from '../context';
import type { Db } from '../database/database';
import { notify } from '../events/notifications';
import { hashSecret, newId, newSecret } from '../ids';
import { DAY, timestamp } from '../time';
import type { Account } from './accounts';

/** Tells an API token from a session's token, for this server and for secret scanners. */
const PREFIX = 'qmc.';

export function isApiToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

export async function createApiToken(
  context: WriteContext,
  account: Account,
  { name, days }: { name: string; days: number },
): Promise<string> {
  const token = PREFIX + newSecret();
  const row = {
    id: newId(),
    accountId: account.id,
    name,
    createdAt: timestamp(),
    expiresAt: timestamp(days * DAY),
  };
  await context.db
    .insertInto('apiToken')
    .values({ ...row, tokenHash: hashSecret(token) })
    .execute();
  await audit(context, {
    action: 'add',
    resource: 'apiToken',
    recordId: row.id,
    summary: `为 ${account.login} 创建 API 令牌“${name}”`,
  });
  await notify(context, [account.id], {
    level: 'warning',
    title: `您的账号新建了 API 令牌“${name}”`,
    body: '如果不是您要求的，请联系系统管理员撤销。',
  });
  return token;
}

/** Revokes the account's tokens of that name, or all of them, and says how many. */
export async function revokeApiTokens(
  context: WriteContext,
  account: Account,
  name?: string,
): Promise<number> {
  const all = context.db.deleteFrom('apiToken').where('accountId', '=', account.id);
  const revoked = await (name === undefined ? all : all.where('name', '=', name))
    .returning(['id', 'name'])
    .execute();
  for (const token of revoked) {
    const summary = `撤销 ${account.login} 的 API 令牌“${token.name}”`;
    await audit(context, { action: 'delete', resource: 'apiToken', recordId: token.id, summary });
  }
  return revoked.length;
}

export function findApiToken(db: Db, token: string): Promise<{ accountId: string } | undefined> {
  return db
    .selectFrom('apiToken')
    .select('accountId')
    .where('tokenHash', '=', hashSecret(token))
    .where('expiresAt', '>', timestamp())
    .executeTakeFirst();
}
