import { resolve } from 'node:path';
import { setting } from '../core/environment';
import type { StoreLocation } from '../store/connect';
import { outsidePackage } from './installed-package';
import { objectStoreSettings } from './object-store-settings';

/** For a person to read, so without addresses that may hold a password. */
export function placesOf({ dataDir, databaseUrl, objectStore }: StoreLocation): string {
  return [dataDir, databaseUrl && 'PostgreSQL', objectStore && `the bucket ${objectStore.bucket}`]
    .filter(Boolean)
    .join(', and ');
}

export function storeLocation({ demo }: { demo?: boolean }): StoreLocation {
  return {
    dataDir: outsidePackage(resolve(setting('QMC_DATA_DIR') ?? (demo ? 'qmc-demo-data' : 'qmc-data'))),
    databaseUrl: setting('QMC_DATABASE_URL'),
    objectStore: objectStoreSettings(),
  };
}

/** The origin of an http or https address. `what` names the flag or variable, for the error. */
export function serverOrigin(address: string, what: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin;
  throw new Error(`${what} must be an address such as http://127.0.0.1:8080, not ${JSON.stringify(address)}`);
}
