import { hashSecret, scrubLine } from '@qmc/server-kit';
import type * as OpenId from 'openid-client';
import { IDENTITY_PROVIDERS } from '../../contract';
import { networkFailure, ProviderFailure } from './provider';
import type { IdentityProvider, SignInVisit } from './provider';
import { providerSetting, providerTimeoutSeconds } from './settings';

const LABEL = IDENTITY_PROVIDERS.oidc;

/** Anew each time, so that a provider that is down is reported here and not as the browser's error page. */
async function discover(client: typeof OpenId): Promise<OpenId.Configuration> {
  const issuer = new URL(providerSetting('QMC_OIDC_ISSUER'));
  const secret = providerSetting('QMC_OIDC_CLIENT_SECRET');
  const authenticate: OpenId.ClientAuth = (server, ...rest) => {
    const isBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    (isBasic ? client.ClientSecretBasic : client.ClientSecretPost)(secret)(server, ...rest);
  };
  return client.discovery(issuer, providerSetting('QMC_OIDC_CLIENT_ID'), undefined, authenticate, {
    timeout: providerTimeoutSeconds(),
    // oxlint-disable-next-line typescript/no-deprecated -- an intranet's provider may have no certificate
    execute: issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [],
  });
}

async function withProvider(
  work: (client: typeof OpenId, configuration: OpenId.Configuration) => Promise<string>,
): Promise<string> {
  const client = await import('openid-client');
  try {
    return await work(client, await discover(client));
  } catch (error) {
    if (error instanceof client.AuthorizationResponseError || error instanceof client.ResponseBodyError)
      throw new ProviderFailure(
        'refused',
        `${LABEL}不接受这次授权（${scrubLine(error.error, 40).replace(/[^\w-]/g, '')}）`,
      );
    if (error instanceof client.WWWAuthenticateChallengeError)
      throw new ProviderFailure('unavailable', `${LABEL}不接受本系统配置的客户端密钥`);
    if (error instanceof client.ClientError && error.code !== 'OAUTH_TIMEOUT')
      throw new ProviderFailure('unavailable', `${LABEL}的答复没有通过校验（${error.code ?? error.name}）`);
    throw networkFailure(LABEL, error);
  }
}

const nonceOf = ({ secret }: SignInVisit): string => hashSecret(`nonce ${secret}`);

export const oidc: IdentityProvider = {
  signInAddress: (visit) =>
    withProvider(
      async (client, configuration) =>
        client.buildAuthorizationUrl(configuration, {
          redirect_uri: visit.callback,
          scope: 'openid',
          state: visit.state,
          nonce: nonceOf(visit),
          code_challenge: await client.calculatePKCECodeChallenge(visit.secret),
          code_challenge_method: 'S256',
        }).href,
    ),
  identify: (visit, query) =>
    withProvider(async (client, configuration) => {
      const tokens = await client.authorizationCodeGrant(
        configuration,
        new URL(`${visit.callback}?${query.toString()}`),
        {
          pkceCodeVerifier: visit.secret,
          expectedState: visit.state,
          expectedNonce: nonceOf(visit),
        },
      );
      return (tokens.claims() as OpenId.IDToken).sub;
    }),
};
