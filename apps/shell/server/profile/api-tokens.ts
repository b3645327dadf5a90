import {
  accountIdOf,
  invalidField,
  liveSessions,
  permissionsOfToken,
  Refusal,
  revokeApiToken,
  route,
  sessionOf,
  timestamp,
  usableApiTokens,
} from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { createOwnToken, listOwnTokens, PUBLISHING_PERMISSIONS, revokeOwnToken } from '../../contract';
import { ownAccount } from '../sign-in/prove-owner';
import { issueToken, knownRemotes } from './publishing-tokens';

const MAX_TOKENS = 20;
// A token that could make another would outlive its own expiry and limits.
const OWN = { refuses: 'tokens' } as const;

export const apiTokenRoutes: Route[] = [
  route(
    listOwnTokens,
    async (_input, call) => {
      const rows = await call.db
        .selectFrom('apiToken')
        .selectAll()
        .where('accountId', '=', accountIdOf(call))
        .orderBy('createdAt', 'desc')
        .execute();
      return {
        tokens: rows.map((row) => ({
          ...row,
          permissions: permissionsOfToken(row) ?? null,
          expired: row.expiresAt <= timestamp(),
        })),
        permissions: [...call.catalog.permissions.values()].filter(({ code }) => call.actor.grants.has(code)),
        remotes: PUBLISHING_PERMISSIONS.some((code) => call.actor.grants.has(code))
          ? await knownRemotes(call)
          : [],
      };
    },
    OWN,
  ),
  route(
    createOwnToken,
    async (wanted, call) => {
      const beyond = wanted.permissions?.find((code) => !call.actor.grants.has(code));
      if (beyond !== undefined) {
        const label = call.catalog.permissions.get(beyond)?.label ?? beyond;
        throw invalidField('permissions', `您自己没有“${label}”的权限，不能交给令牌`);
      }
      const account = await ownAccount(call);
      return call.write(async (context) => {
        // A reset takes the same lock, so it either ends this session first or revokes the token.
        await context.lock(`password:${account.id}`);
        const session = liveSessions(context.db).select('id').where('id', '=', sessionOf(call).id);
        if (!(await session.executeTakeFirst())) throw new Refusal(401, '登录已过期，请重新登录');
        const usable = await usableApiTokens(context.db).where('accountId', '=', account.id).execute();
        if (usable.length >= MAX_TOKENS)
          throw new Refusal(409, `最多同时保留 ${MAX_TOKENS} 个令牌，请先撤销不再使用的`);
        return { token: await issueToken(context, account, wanted) };
      });
    },
    OWN,
  ),
  route(
    revokeOwnToken,
    async ({ id }, call) => {
      const account = await ownAccount(call);
      if (!(await call.write((context) => revokeApiToken(context, account, id))))
        throw new Refusal(404, '这个令牌不存在，或已被撤销');
    },
    OWN,
  ),
];
