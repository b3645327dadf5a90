import { serverOrigin, setting } from '@qmc/server-kit';

const NEEDED = [
  ['QMC_OIDC_ISSUER', 'QMC_OIDC_CLIENT_ID', 'QMC_OIDC_CLIENT_SECRET'],
  ['QMC_WECOM_CORP_ID', 'QMC_WECOM_AGENT_ID', 'QMC_WECOM_SECRET'],
  ['QMC_DINGTALK_CORP_ID', 'QMC_DINGTALK_AGENT_ID', 'QMC_DINGTALK_CLIENT_ID', 'QMC_DINGTALK_CLIENT_SECRET'],
] as const;

export type ProviderSetting = (typeof NEEDED)[number][number];

/** A start has checked that a provider has all its settings or none. */
export function providerSetting(name: ProviderSetting): string {
  return setting(name) ?? '';
}

export function checkProviderSetting(value: string, name: string): void {
  const missing = NEEDED.find((names) => names.some((each) => each === name))?.find((each) => !setting(each));
  if (missing) throw new Error(`${name} is set, so ${missing} must be set too`);
  if (name.endsWith('_ISSUER')) serverOrigin(value, name);
  if (name.endsWith('_AGENT_ID') && !/^\d{1,15}$/.test(value)) throw new Error(`${name} must be a number`);
}

export function providerTimeoutSeconds(): number {
  const seconds = Number(setting('QMC_PROVIDER_TIMEOUT') ?? 10);
  if (!Number.isInteger(seconds) || seconds < 1 || seconds > 60)
    throw new Error('QMC_PROVIDER_TIMEOUT must be a number of seconds from 1 to 60');
  return seconds;
}

/** Where staff reach the console, if the operator has said. */
export function publicOrigin(): string | undefined {
  const address = setting('QMC_PUBLIC_URL');
  return address && serverOrigin(address, 'QMC_PUBLIC_URL');
}
