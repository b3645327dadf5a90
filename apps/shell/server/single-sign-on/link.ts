import {
  accountIdOf,
  audit,
  findAccount,
  hashSecret,
  liveSessions,
  Refusal,
  route,
  sessionCookieName,
  sessionOf,
} from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import {
  beginLink,
  IDENTITIES_ADDRESS,
  IDENTITY_PROVIDERS,
  listOwnIdentities,
  unlinkOwnIdentity,
} from '../../contract';
import { identitiesOf, linkIdentity, providersSetUp, unlinkIdentities } from '../../services/identities';
import { ProviderFailure } from '../providers/provider';
import { publicOrigin } from '../providers/settings';
import { needsOldPassword, ownAccount, proveOwner } from '../sign-in/prove-owner';
import type { VisitRow } from '../tables';
import { beginVisit, PROVIDERS, redirectSaying } from './visits';

const OWN = { refuses: 'tokens' } as const;

export const identityRoutes: Route[] = [
  route(
    listOwnIdentities,
    async (_input, call) => ({
      identities: await identitiesOf(call, accountIdOf(call)),
      needsPassword: needsOldPassword(call.session),
    }),
    OWN,
  ),
  route(
    beginLink,
    async ({ provider, password }, call) => {
      if (!providersSetUp().includes(provider))
        throw new Refusal(409, `本系统没有接入${IDENTITY_PROVIDERS[provider]}`);
      const home = publicOrigin();
      // The provider leads back there, where this session's cookie is not sent.
      if (home && (call.request.headers.origin ?? home) !== home)
        throw new Refusal(409, `请从 ${home} 登录本系统后再绑定`);
      await proveOwner(call, 'password', password);
      try {
        return {
          address: await beginVisit(call, provider, {
            returnTo: IDENTITIES_ADDRESS,
            sessionId: sessionOf(call).id,
          }),
        };
      } catch (error) {
        throw error instanceof ProviderFailure ? new Refusal(409, error.message) : error;
      }
    },
    { ...OWN, runsAgain: true },
  ),
  route(
    unlinkOwnIdentity,
    async ({ provider }, call) => {
      const account = await ownAccount(call);
      await call.write((context) => unlinkIdentities(context, account, provider, sessionOf(call).id));
    },
    OWN,
  ),
];

/** The session that proved its owner must still be live, and be this browser's. */
async function linkAs(call: Call, { provider, sessionId }: VisitRow, subject: string): Promise<void> {
  const cookieHash = hashSecret(call.request.cookies[sessionCookieName(call.storeId)] ?? '');
  await call.write(async (context) => {
    const own = liveSessions(context.db)
      .select('accountId')
      .where('id', '=', sessionId)
      .where('cookieHash', '=', cookieHash);
    const session = await own.executeTakeFirst();
    // Asked again under the lock: a reset of the password ends the session and removes the links.
    if (session) await context.lock(`password:${session.accountId}`);
    const account =
      session && (await own.executeTakeFirst()) && (await findAccount(context.db, { id: session.accountId }));
    if (!account) throw new Refusal(401, '发起绑定的登录已经结束，请重新登录后再绑定');
    await linkIdentity(
      { ...context, actor: { ...context.actor, id: account.id, login: account.login } },
      account,
      provider,
      subject,
      String(sessionId),
    );
  });
}

export async function finishLink(call: Call, visit: VisitRow, query: URLSearchParams): Promise<unknown> {
  try {
    await linkAs(call, visit, await PROVIDERS[visit.provider].identify(visit, query));
    return await call.reply.redirect(visit.returnTo);
  } catch (error) {
    if (!(error instanceof ProviderFailure || error instanceof Refusal)) throw error;
    const sentence = `没有绑定：${error.message}`;
    await call.write((context) =>
      audit(context, { action: 'link-identity', resource: 'account', summary: sentence, outcome: 'refused' }),
    );
    return redirectSaying(call, visit.returnTo, sentence);
  }
}
