import { hashSecret, MINUTE, newSecret, timestamp } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { SSO_PATH, SSO_REFUSAL_COOKIE } from '../../contract';
import type { ProviderName } from '../../contract';
import { providersSetUp } from '../../services/identities';
import { dingtalk } from '../providers/dingtalk';
import { oidc } from '../providers/oidc';
import type { IdentityProvider, SignInVisit } from '../providers/provider';
import { publicOrigin } from '../providers/settings';
import { wecom } from '../providers/wecom';
import { COOKIE_BASE } from '../sign-in/cookies';
import { originAsked } from '../sign-in/open-session';
import { shellTables } from '../tables';
import type { VisitRow } from '../tables';

export const PROVIDERS: Record<ProviderName, IdentityProvider> = { oidc, wecom, dingtalk };

const LIFETIME_MS = 10 * MINUTE;

const cookieName = ({ storeId }: Call): string => `qmc_sso_${storeId}`;

/** The provider in whose own app the page is open, if it is set up. */
export function providerAround({ request }: Call): ProviderName | undefined {
  return providersSetUp().find((name) => PROVIDERS[name].app?.test(request.headers['user-agent'] ?? ''));
}

export function ssoAddress(provider: ProviderName, returnTo: string): string {
  return `${SSO_PATH}/${provider}?redirect=${encodeURIComponent(returnTo)}`;
}

/** Returns the provider's page. With `sessionId`, coming back links the identity to that session's account. */
export async function beginVisit(
  call: Call,
  provider: ProviderName,
  purpose: { returnTo: string; sessionId: string | null },
): Promise<string> {
  const visit: SignInVisit = {
    callback: `${publicOrigin() ?? originAsked(call)}${SSO_PATH}/${provider}/callback`,
    // WeCom allows only letters and digits.
    state: hashSecret(newSecret()),
    secret: newSecret(),
  };
  const address = await PROVIDERS[provider].signInAddress(visit, providerAround(call) === provider);
  // One for the browser, so that visits from two tabs do not void each other.
  const cookie = call.request.cookies[cookieName(call)] ?? newSecret();
  await call.write(async ({ db }) => {
    await shellTables(db).deleteFrom('providerVisit').where('expiresAt', '<', timestamp()).execute();
    await shellTables(db)
      .insertInto('providerVisit')
      .values({
        ...visit,
        ...purpose,
        provider,
        cookieHash: hashSecret(cookie),
        expiresAt: timestamp(LIFETIME_MS),
      })
      .execute();
  });
  void call.reply.setCookie(cookieName(call), cookie, { ...COOKIE_BASE, httpOnly: true });
  return address;
}

/** Only the browser that began a visit can end it, and only once. */
export function endVisit(call: Call, provider: ProviderName, state: string): Promise<VisitRow | undefined> {
  const cookie = call.request.cookies[cookieName(call)];
  if (cookie === undefined || !/^\w+$/.test(state)) return Promise.resolve(undefined);
  return call.write(({ db }) =>
    shellTables(db)
      .deleteFrom('providerVisit')
      .where((row) => row.and({ provider, state, cookieHash: hashSecret(cookie) }))
      .where('expiresAt', '>', timestamp())
      .returningAll()
      .executeTakeFirst(),
  );
}

/** In a cookie, as anybody could put a sentence of their own into an address. */
export function redirectSaying({ reply }: Call, address: string, sentence: string): unknown {
  return reply.setCookie(SSO_REFUSAL_COOKIE, sentence, { ...COOKIE_BASE, maxAge: 60 }).redirect(address);
}
