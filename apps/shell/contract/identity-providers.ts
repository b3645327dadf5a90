// Apart from the operations, so that the login page can use them without loading zod.

export const IDENTITY_PROVIDERS = { oidc: '统一身份认证', wecom: '企业微信', dingtalk: '钉钉' } as const;
export type ProviderName = keyof typeof IDENTITY_PROVIDERS;
export const PROVIDER_NAMES: readonly ProviderName[] = ['oidc', 'wecom', 'dingtalk'];

export const SSO_PATH = '/login/sso';
/** Carries the server's sentence about a failed sign-in or link to the page that it redirects to. */
export const SSO_REFUSAL_COOKIE = 'qmc_refusal';
