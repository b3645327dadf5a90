import { refusesPathStyle } from '@qmc/contract';
import { setting } from '../core/environment';
import type { ObjectStore } from '../storage/object-store';

const FLAGS = new Map(Object.entries({ true: true, 1: true, yes: true, false: false, 0: false, no: false }));

function endpointOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // The value is not quoted, as it may hold a password.
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new Error(
      'QMC_S3_ENDPOINT must be an address such as https://s3.example.com, without a bucket, a path or a password',
    );
  return url.origin;
}

function pathStyleOf(text: string): boolean {
  const flag = FLAGS.get(text.toLowerCase());
  if (flag === undefined)
    throw new Error(`QMC_S3_PATH_STYLE must be true or false, not ${JSON.stringify(text)}`);
  return flag;
}

/** Undefined if none of its variables is set. With only some, files would silently go to the folder. */
export function objectStoreSettings(): ObjectStore | undefined {
  const needed = {
    QMC_S3_ENDPOINT: setting('QMC_S3_ENDPOINT'),
    QMC_S3_BUCKET: setting('QMC_S3_BUCKET'),
    QMC_S3_ACCESS_KEY: setting('QMC_S3_ACCESS_KEY'),
    QMC_S3_SECRET_KEY: setting('QMC_S3_SECRET_KEY'),
  };
  const [region, pathStyle] = [setting('QMC_S3_REGION'), setting('QMC_S3_PATH_STYLE')];
  if ([...Object.values(needed), region, pathStyle].every((value) => value === undefined)) return undefined;
  const [endpoint, bucket, accessKey, secretKey] = Object.values(needed);
  if (!endpoint || !bucket || !accessKey || !secretKey) {
    const missing = Object.entries(needed).flatMap(([name, value]) => (value ? [] : name));
    throw new Error(
      `An object store also needs ${missing.join(', ')}; for a folder, unset every QMC_S3_ variable`,
    );
  }
  if (!/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/.test(bucket))
    throw new Error(
      `QMC_S3_BUCKET must be 3 to 63 small letters, digits, dots and hyphens, not ${JSON.stringify(bucket)}`,
    );
  if (region && !/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/i.test(region))
    throw new Error(`QMC_S3_REGION must be a name such as us-east-1, not ${JSON.stringify(region)}`);
  if (!/^[!-~]+$/.test(accessKey))
    throw new Error('QMC_S3_ACCESS_KEY holds a space, or a character that is not ASCII');
  return {
    endpoint: endpointOf(endpoint),
    bucket,
    region: region ?? 'us-east-1',
    accessKey,
    secretKey,
    pathStyle: pathStyle ? pathStyleOf(pathStyle) : !refusesPathStyle(endpoint),
  };
}
