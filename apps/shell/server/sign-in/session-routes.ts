import { keepAlive, Refusal, route, sessionCookieName } from '@qmc/server-kit';
import { signOut, stayActive } from '../../contract';
import { COOKIE_BASE } from './cookies';
import { logVisit } from './open-session';

export const signOutRoute = route(
  signOut,
  async (_input, call) => {
    const { session, actor } = call;
    if (!session) throw new Refusal(422, 'API 令牌不能退出登录，请在个人中心或用 qmc token revoke 撤销');
    await call.write(async (context) => {
      await context.db.deleteFrom('session').where('id', '=', session.id).execute();
      await logVisit(context, call, 'signed-out', { login: actor.login, id: session.accountId });
    });
    void call.reply.clearCookie(sessionCookieName(call.storeId), COOKIE_BASE);
  },
  { beforePasswordChange: true, beforeEnrolment: true },
);

export const stayActiveRoute = route(
  stayActive,
  async (_input, call) => {
    if (call.session) await keepAlive(call, call.session);
  },
  { beforeEnrolment: true },
);
