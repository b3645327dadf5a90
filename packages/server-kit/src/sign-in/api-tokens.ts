import type { SelectQueryBuilder } from 'kysely';
import { audit } from '../audit/audit-log';
import type { WriteContext } from '../context';
import type { Db } from '../database/database';
import type { Tables } from '../database/tables';
import { notify } from '../events/notifications';
import { hashSecret, newId, newSecret } from '../ids';
import type { Handle } from '../store/store';
import { DAY, MINUTE, timestamp } from '../time';
import type { Account } from '../access/accounts';

type ApiToken = Tables['apiToken'];
type Owner = Pick<Account, 'id' | 'login'>;

/** Tells an API token from a session's token, for this server and for secret scanners. */
const PREFIX = 'qmc.';

export function isApiToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

interface NewToken {
  name: string;
  days: number;
  /** The token may use only these, and only while its owner holds them. */
  permissions?: readonly string[];
  /** It may touch only this remote's releases. */
  remote?: string;
}

export async function createApiToken(
  context: WriteContext,
  account: Account,
  { name, days, permissions, remote }: NewToken,
): Promise<string> {
  const token = PREFIX + newSecret();
  const row = {
    id: newId(),
    accountId: account.id,
    name,
    permissions: permissions ? JSON.stringify([...new Set(permissions)]) : null,
    remote,
    createdAt: timestamp(),
    expiresAt: timestamp(days * DAY),
  };
  await context.db
    .insertInto('apiToken')
    .values({ ...row, tokenHash: hashSecret(token), byCommand: context.actor.id === null ? 1 : 0 })
    .execute();
  await audit(context, {
    action: 'add',
    resource: 'apiToken',
    recordId: row.id,
    summary: `为 ${account.login} 创建 API 令牌“${name}”`,
    changes: [
      { field: 'days', label: '有效天数', before: null, after: String(days) },
      {
        field: 'permissions',
        label: '权限',
        before: null,
        after:
          permissions?.map((code) => context.catalog.permissions.get(code)?.label ?? code).join('、') ??
          '与账号相同',
      },
      ...(remote ? [{ field: 'remote', label: '限定模块', before: null, after: remote }] : []),
    ],
  });
  await notify(context, [account.id], {
    level: 'warning',
    title: `您的账号新建了 API 令牌“${name}”`,
    body: '如果不是您要求的，请在个人中心撤销。',
    address: '/user/center?tab=tokens',
  });
  return token;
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

/** Those that whoever had the password could have made. */
export function revokeConsoleTokens(context: WriteContext, account: Owner): Promise<number> {
  return revoke(context, account, { byCommand: 0 });
}
