import { conditionsOf, isInScope, lockGuard } from '@qmc/records/server';
import { audit, liveSessions, logLogin, readPage, Refusal, route } from '@qmc/server-kit';
import type { Call, Route, WriteContext } from '@qmc/server-kit';
import { account, END_SESSIONS, forceOut, selectSessions, VIEW_SESSIONS } from '../../contract';
import { reachedAccounts } from '../reached-accounts';
import { loadAccess } from '../rules/access';
import { refuseIfStronger } from '../rules/account-guard';

const listRoute = route(
  selectSessions,
  async ({ keyword = '', ...paging }, call) => {
    const readable = reachedAccounts(call, VIEW_SESSIONS).select('id');
    const named = readable.where((row) => row.and(conditionsOf(call.catalog, account, { keyword })));
    const found = liveSessions(call.db)
      .where('accountId', 'in', readable)
      .where((row) => row('accountId', 'in', named).or('address', '=', keyword.trim()));
    const latest = found.selectAll().orderBy('seenAt', 'desc').orderBy('id');
    const { content: sessions, totalElements } = await readPage(latest, paging);
    const users = await call.db
      .selectFrom('account')
      .innerJoin('unit', 'unit.id', 'account.unitId')
      .select(['account.id', 'login', 'account.name', 'roleIds', 'unit.name as unitName'])
      .select(['account.unitId', 'account.createdBy'])
      .where('account.id', 'in', ['', ...sessions.map(({ accountId }) => accountId)])
      .execute();
    const access = await loadAccess(call);

    const content = sessions.map((session) => {
      const user = users.find(({ id }) => id === session.accountId) as (typeof users)[number];
      const current = session.id === call.session?.id;
      const mayEnd = !current && isInScope(call.actor, END_SESSIONS, user) && !refuseIfStronger(access, user);
      return { ...user, ...session, remembered: session.remembered === 1, current, mayEnd };
    });
    return { content, totalElements };
  },
  // The page asks again by itself.
  { passive: true },
);

async function endAll(context: WriteContext, call: Call, ids: readonly string[]): Promise<{ count: number }> {
  if (ids.includes(call.session?.id ?? '')) throw new Refusal(409, '这是您当前的登录，请用“退出登录”');
  await lockGuard(context, account);
  const access = await loadAccess(context);
  const ended = await context.db.deleteFrom('session').where('id', 'in', ids).returningAll().execute();
  for (const { accountId, address } of ended) {
    const user = await reachedAccounts(context, END_SESSIONS)
      .selectAll()
      .where('id', '=', accountId)
      .executeTakeFirst();
    if (!user) throw new Refusal(404, '该用户不在您可管理的数据范围内');
    const refusal = refuseIfStronger(access, user);
    if (refusal) throw refusal;
    await logLogin(context, { event: 'forced-out', login: user.login, accountId });
    const summary = `强制 ${user.login}${address ? `（${address}）` : ' '}下线`;
    await audit(context, { action: 'force-out', resource: account.name, recordId: accountId, summary });
  }
  return { count: ended.length };
}

export const sessionRoutes: Route[] = [
  listRoute,
  route(forceOut, ({ ids }, call) => call.write((context) => endAll(context, call, ids))),
];
