import {
  audit,
  changesBetween,
  DAY,
  hashSecret,
  newId,
  newSecret,
  notify,
  timestamp,
  TOKEN_PREFIX,
} from '@qmc/server-kit';
import type { Account, WriteContext } from '@qmc/server-kit';

const LABELS = { days: '有效天数', permissions: '权限', remote: '限定模块' };

export interface NewToken {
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
  const token = TOKEN_PREFIX + newSecret();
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
  const labels = permissions?.map((code) => context.catalog.permissions.get(code)?.label ?? code);
  await audit(context, {
    action: 'add',
    resource: 'apiToken',
    recordId: row.id,
    summary: `为 ${account.login} 创建 API 令牌“${name}”`,
    changes: changesBetween(LABELS, {}, { days, permissions: labels?.join('、') ?? '与账号相同', remote }),
  });
  await notify(context, [account.id], {
    kind: 'security',
    level: 'warning',
    title: `您的账号新建了 API 令牌“${name}”`,
    body: '如果不是您要求的，请在个人中心撤销。',
    address: '/user/center?tab=tokens',
  });
  return token;
}
