import { afterEach, beforeEach } from '@jest/globals';
import { OfficeService } from './office-service';
import { OidcService } from './oidc-service';

/** The origin of an injected request. */
export const HOME = 'http://localhost';

/** Points the server at stand-ins for each test of the file. */
export function useProviders({ withOidc = false } = {}) {
  const services = { office: undefined, oidc: undefined };
  let settings;
  beforeEach(async () => {
    services.office = await new OfficeService().start();
    services.oidc = withOidc ? await (await new OidcService().start()).admit(HOME) : undefined;
    settings = {
      ...services.office.settings,
      ...services.oidc?.settings,
      QMC_PROVIDER_TIMEOUT: '60',
      QMC_PUBLIC_URL: '',
    };
    Object.assign(process.env, settings);
  });
  afterEach(async () => {
    await Promise.all([services.office.stop(), services.oidc?.stop()]);
    for (const name of Object.keys(settings)) Reflect.deleteProperty(process.env, name);
  });
  return services;
}

/** Goes through a provider's pages, and returns the path and query with which they lead back. */
export async function comeBack(address) {
  const cookies = new Map();
  for (let at = new URL(address); ;) {
    if (at.origin === HOME) return at.pathname + at.search;
    if (at.hostname !== '127.0.0.1') throw new Error(`${at.origin} is no stand-in`);
    const cookie = [...cookies.values()].join('; ');
    const { headers, status } = await fetch(at, { redirect: 'manual', headers: { cookie } });
    if (!headers.has('location')) throw new Error(`${at.pathname} answered ${status}`);
    for (const line of headers.getSetCookie()) cookies.set(line.split('=')[0], line.split(';')[0]);
    at = new URL(headers.get('location'), at);
  }
}
