import { LoopbackService } from '../../server/testing/loopback';

/** The real oidc-provider. Only its login page is ours, and signs `user` in without asking. */
export class OidcService extends LoopbackService {
  /** Undefined declines. */
  user = 'ZhangSan';
  private provider;
  private serve;

  get settings() {
    return {
      QMC_OIDC_ISSUER: this.url,
      QMC_OIDC_CLIENT_ID: 'qmc',
      QMC_OIDC_CLIENT_SECRET: 'example-oidc_secret+1',
    };
  }

  /** Registers the console, once its address is known. */
  async admit(origin) {
    const { default: Provider } = await import('oidc-provider');
    const { QMC_OIDC_CLIENT_ID: client_id, QMC_OIDC_CLIENT_SECRET: client_secret } = this.settings;
    this.provider = new Provider(this.url, {
      // The provider does not take objects from Jest's sandbox for plain ones.
      ...structuredClone({
        clients: [{ client_id, client_secret, redirect_uris: [`${origin}/login/sso/oidc/callback`] }],
        cookies: { keys: ['example'] },
        features: { devInteractions: { enabled: false } },

        ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
      }),
      findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    });
    this.serve = this.provider.callback();
    return this;
  }

  protected async answer({ pathname }, request, response) {
    if (!pathname.startsWith('/interaction/')) return this.serve(request, response);
    const { provider, user: accountId } = this;
    if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: 'qmc' });
    grant.addOIDCScope('openid');
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }
}
