import { deviceOf } from '@qmc/contract';
import { audit, endSessions, liveSessions, Refusal, route, sessionOf } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { endOwnSessions, listOwnSessions } from '../../contract';

const OWN = { refuses: 'tokens' } as const;

export const ownSessionRoutes: Route[] = [
  route(
    listOwnSessions,
    async (_input, call) => {
      const { id, accountId } = sessionOf(call);
      const rows = await liveSessions(call.db)
        .selectAll()
        .where('accountId', '=', accountId)
        .orderBy('seenAt', 'desc')
        .execute();
      return rows
        .map((row) => ({ ...row, current: row.id === id, remembered: row.remembered === 1 }))
        .sort((a, b) => Number(b.current) - Number(a.current));
    },
    OWN,
  ),
  route(
    endOwnSessions,
    ({ id }, call) => {
      const { id: currentId, accountId } = sessionOf(call);
      if (id === currentId) throw new Refusal(422, '这是正在使用的登录，请用“退出登录”');
      return call.write(async (context) => {
        const others = await liveSessions(context.db)
          .selectAll()
          .where('accountId', '=', accountId)
          .where('id', '!=', currentId)
          .execute();
        const ended = others.filter((session) => id === undefined || session.id === id);
        if (id === undefined) await endSessions(context, accountId, currentId);
        else if (ended.length === 0) throw new Refusal(404, '这个登录已经退出');
        else await context.db.deleteFrom('session').where('id', '=', id).execute();
        for (const { userAgent, address } of ended) {
          const summary = `退出自己在 ${deviceOf(userAgent)}（${address ?? '地址不详'}）上的登录`;
          await audit(context, { action: 'end-session', resource: 'account', recordId: accountId, summary });
        }
        return { ended: ended.length };
      });
    },
    OWN,
  ),
];
