import { checkProviderSetting, providerTimeoutSeconds } from '@qmc/shell/server';
import { printable, serverOrigin, setting, trustedProxies } from '@qmc/server-kit';
import { closest, distance } from 'fastest-levenshtein';
import { logLevel } from './process-output';
import { stopTimes } from './stop';

type Name = `QMC_${string}`;

/** Throws an error that names the variable, unless the value will do. */
type Check = (value: string, name: Name) => unknown;

/** Checked as the store or the builds are opened, which a start does before it listens. */
const WHEN_OPENED = null;

const SETTINGS: Record<Name, Check | null> = {
  QMC_DATA_DIR: WHEN_OPENED,
  QMC_DATABASE_URL: WHEN_OPENED,
  QMC_SECRET_KEY: WHEN_OPENED,
  QMC_S3_ENDPOINT: WHEN_OPENED,
  QMC_S3_BUCKET: WHEN_OPENED,
  QMC_S3_ACCESS_KEY: WHEN_OPENED,
  QMC_S3_SECRET_KEY: WHEN_OPENED,
  QMC_S3_REGION: WHEN_OPENED,
  QMC_S3_PATH_STYLE: WHEN_OPENED,
  QMC_BUILD_DIR: WHEN_OPENED,
  QMC_TRUST_PROXY: trustedProxies,
  QMC_LOG_LEVEL: logLevel,
  QMC_STOP_DELAY: stopTimes,
  QMC_STOP_TIMEOUT: stopTimes,
  QMC_WEATHER_URL: serverOrigin,
  QMC_GEOCODING_URL: serverOrigin,
  QMC_PUBLIC_URL: serverOrigin,
  QMC_OIDC_ISSUER: checkProviderSetting,
  QMC_OIDC_CLIENT_ID: checkProviderSetting,
  QMC_OIDC_CLIENT_SECRET: checkProviderSetting,
  QMC_WECOM_CORP_ID: checkProviderSetting,
  QMC_WECOM_AGENT_ID: checkProviderSetting,
  QMC_WECOM_SECRET: checkProviderSetting,
  QMC_WECOM_URL: serverOrigin,
  QMC_DINGTALK_CORP_ID: checkProviderSetting,
  QMC_DINGTALK_AGENT_ID: checkProviderSetting,
  QMC_DINGTALK_CLIENT_ID: checkProviderSetting,
  QMC_DINGTALK_CLIENT_SECRET: checkProviderSetting,
  QMC_DINGTALK_URL: serverOrigin,
  QMC_PROVIDER_TIMEOUT: providerTimeoutSeconds,
  QMC_SERVER: serverOrigin,
  // Only the backup that it is tried on can judge it.
  QMC_BACKUP_PASSPHRASE: null,
  // Only the server that it is sent to can judge it.
  QMC_TOKEN: null,
};

export const SETTING_NAMES = Object.keys(SETTINGS) as Name[];

// Those of the checkout's own tests, which a developer's shell may hold.
const FOR_TESTS = /^QMC_(BROWSER$|TEST_)/;

/** Fails on the first bad value, so that none waits to be found by a user. */
export function checkSettings(): void {
  for (const name of SETTING_NAMES) {
    const value = setting(name);
    if (value !== undefined) SETTINGS[name]?.(value, name);
  }
}

/** A warning for each variable that looks like a setting and is none. Values stay out, as they may be secrets. */
export function unknownSettings(names: readonly string[]): string[] {
  return names
    .filter((name) => /^QMC_/i.test(name) && !(name in SETTINGS) && !FOR_TESTS.test(name))
    .map((name) => {
      const capitals = name.toUpperCase();
      const nearest = closest(capitals, SETTING_NAMES);
      const isNear = distance(capitals, nearest) <= (nearest.length - 'QMC_'.length) / 2;
      const hint = isNear ? `did you mean ${nearest}?` : 'docs/administrator/settings.md lists them';
      return `${printable(name)} is not a setting, and is ignored; ${hint}`;
    });
}
