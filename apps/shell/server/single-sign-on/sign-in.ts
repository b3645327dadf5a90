import { defineOperation, HANDOVER_COOKIE } from '@qmc/contract';
import type { LoginEvent } from '@qmc/contract';
import { findAccount, findSecondFactor, Refusal, route, scrubLine } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import * as z from 'zod/mini';
import {
  DASHBOARD_PATH,
  IDENTITIES_ADDRESS,
  IDENTITY_PROVIDERS,
  landingAddress,
  loginAddress,
  PROVIDER_NAMES,
  SSO_PATH,
} from '../../contract';
import type { ProviderName } from '../../contract';
import { accountLinkedTo, providersSetUp } from '../../services/identities';
import { ProviderFailure } from '../providers/provider';
import { publicOrigin } from '../providers/settings';
import { COOKIE_BASE, setSessionCookies } from '../sign-in/cookies';
import { recogniseBrowser } from '../sign-in/known-browsers';
import { limitVisits } from '../sign-in/lockout';
import { logVisit, openSession, originAsked } from '../sign-in/open-session';
import type { Admission } from '../sign-in/open-session';
import { awaitSecondFactor } from '../sign-in/second-step';
import { finishLink } from './link';
import { beginVisit, endVisit, PROVIDERS, redirectSaying, ssoAddress } from './visits';

const FAILURE_EVENTS: Record<ProviderFailure['kind'], LoginEvent> = {
  unreachable: 'sso-unavailable',
  unanswered: 'sso-unavailable',
  unavailable: 'sso-unavailable',
  refused: 'sso-refused',
  outsider: 'sso-outsider',
};

interface TurnedAway {
  event: LoginEvent;
  sentence: string;
  returnTo: string;
  /** Whom the log names, if more is known than the provider. */
  who?: { login: string; id?: string };
}

/** `sso` keeps the login page from leading on as whoever was signed in before. */
const loginPage = (returnTo: string, step: 'refused' | 'code'): string =>
  `${loginAddress(returnTo)}&sso=${step}`;

async function turnAway(
  call: Call,
  provider: ProviderName,
  { event, sentence, returnTo, who }: TurnedAway,
): Promise<unknown> {
  await call.write((context) => logVisit(context, call, event, who ?? { login: `(${provider})` }));
  return redirectSaying(call, loginPage(returnTo, 'refused'), sentence);
}

function failureOf(error: unknown, returnTo: string): TurnedAway {
  if (!(error instanceof ProviderFailure)) throw error;
  return { event: FAILURE_EVENTS[error.kind], sentence: `${error.message}。请重试，或用密码登录`, returnTo };
}

async function start(
  call: Call,
  provider: ProviderName,
  returnTo: string,
  hasMoved: boolean,
): Promise<unknown> {
  const home = publicOrigin();
  // The provider leads back there, and the visit's cookie must be there too. Once, as a proxy may hide the host.
  if (home && !hasMoved && home !== originAsked(call))
    return call.reply.redirect(`${home}${ssoAddress(provider, returnTo)}&moved=1`);
  try {
    return await call.reply.redirect(await beginVisit(call, provider, { returnTo, sessionId: null }));
  } catch (error) {
    return turnAway(call, provider, failureOf(error, returnTo));
  }
}

async function admit(
  call: Call,
  provider: ProviderName,
  subject: string,
  returnTo: string,
): Promise<unknown> {
  const label = IDENTITY_PROVIDERS[provider];
  const outcome = await call.write(async (context): Promise<Admission | Refusal | TurnedAway> => {
    const found = await accountLinkedTo(context, provider, subject);
    // Read again under the lock, which disabling and unlinking take too.
    if (found) await context.lock(`password:${found.id}`);
    const account = found && (await accountLinkedTo(context, provider, subject));
    if (!account || account.id !== found.id)
      return {
        event: 'sso-unlinked',
        sentence: `这个${label}账号还没有绑定。请先用密码登录再绑定，或请管理员绑定（账号 ID：${scrubLine(subject, 100)}）`,
        returnTo: IDENTITIES_ADDRESS,
        who: { login: `(${provider}) ${subject}` },
      };
    if (!(await findAccount(context.db, { id: account.id })))
      return {
        event: 'unknown-login',
        sentence: '您的账号已被停用，如有疑问请联系管理员',
        returnTo,
        who: account,
      };
    const entry = { way: provider, remember: false };
    return (await findSecondFactor(context.db, account.id))
      ? awaitSecondFactor(context, call, account, entry)
      : openSession(context, call, account, entry);
  });
  if (outcome instanceof Refusal) return call.reply.redirect(loginPage(returnTo, 'code'));
  if ('event' in outcome) return turnAway(call, provider, outcome);
  setSessionCookies(call, outcome);
  return call.reply.setCookie(HANDOVER_COOKIE, '1', COOKIE_BASE).redirect(returnTo);
}

async function finish(call: Call, provider: ProviderName): Promise<unknown> {
  const query = new URL(call.request.url, 'http://console.invalid').searchParams;
  const visit = await endVisit(call, provider, query.get('state') ?? '');
  if (!visit)
    return turnAway(call, provider, {
      event: 'sso-foreign-state',
      sentence: '这次登录已过期、已用过，或不是从这个浏览器发起的，请重新登录',
      returnTo: DASHBOARD_PATH,
    });
  if (visit.sessionId !== null) return finishLink(call, visit, query);
  let subject: string;
  try {
    subject = await PROVIDERS[provider].identify(visit, query);
  } catch (error) {
    return turnAway(call, provider, failureOf(error, visit.returnTo));
  }
  return admit(call, provider, subject, visit.returnTo);
}

const text = z.catch(z.optional(z.string()), undefined);
const page = { method: 'GET', access: 'public', resource: 'session', output: z.unknown() } as const;

function routesOf(provider: ProviderName): Route[] {
  const path = `${SSO_PATH}/${provider}`;
  const guarded = async (call: Call, work: () => Promise<unknown>): Promise<unknown> => {
    if (!providersSetUp().includes(provider))
      throw new Refusal(404, `本系统没有接入${IDENTITY_PROVIDERS[provider]}`);
    await recogniseBrowser(call);
    await limitVisits(call);
    return work();
  };
  return [
    route(
      defineOperation({
        ...page,
        path,
        summary: `跳转到 ${provider} 的登录页；未接入则返回 404`,
        input: z.object({ redirect: text, moved: text }),
      }),
      ({ redirect, moved }, call) =>
        guarded(call, () => start(call, provider, landingAddress(redirect), moved !== undefined)),
      { produces: 'text/html' },
    ),
    route(
      defineOperation({
        ...page,
        path: `${path}/callback`,
        summary: `${provider} 的回调地址：登录，或绑定账号`,
      }),
      (_input, call) => guarded(call, () => finish(call, provider)),
      { produces: 'text/html' },
    ),
  ];
}

export const singleSignOnRoutes: Route[] = PROVIDER_NAMES.flatMap(routesOf);
