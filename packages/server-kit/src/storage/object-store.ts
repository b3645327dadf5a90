import { PATH_STYLE_REFUSALS } from '@qmc/contract';

/** An S3-compatible bucket. */
export interface ObjectStore {
  endpoint: string;
  bucket: string;
  region: string;
  accessKey: string;
  secretKey: string;
  /** The bucket is named in the path, and not in the host name. */
  pathStyle: boolean;
}

const WRONG_REGION = 'the bucket is in another region; check QMC_S3_REGION and QMC_S3_ENDPOINT';
const NO_PATH_STYLE = 'the store wants the bucket in the host name; set QMC_S3_PATH_STYLE=false';
const PROBLEMS: Record<string, string> = {
  ...Object.fromEntries(PATH_STYLE_REFUSALS.map((code) => [code, NO_PATH_STYLE])),
  NoSuchBucket: 'there is no such bucket; create it, or check QMC_S3_BUCKET',
  InvalidAccessKeyId: 'QMC_S3_ACCESS_KEY is not known there',
  SignatureDoesNotMatch: 'QMC_S3_SECRET_KEY is wrong',
  AccessDenied: 'access is denied; QMC_S3_ACCESS_KEY must list, read, write and delete in the bucket',
  AuthorizationHeaderMalformed: WRONG_REGION,
  PermanentRedirect: WRONG_REGION,
  RequestTimeTooSkewed: "this machine's clock is wrong",
  ECONNREFUSED: 'nothing listens there; check QMC_S3_ENDPOINT',
  ENOTFOUND: 'the host name is not known; check QMC_S3_ENDPOINT and QMC_S3_PATH_STYLE',
  ERR_TLS_CERT_ALTNAME_INVALID:
    'the certificate is for another host; leave the bucket out of QMC_S3_ENDPOINT, and check QMC_S3_PATH_STYLE',
};

interface Cause extends NodeJS.ErrnoException {
  $metadata?: { httpStatusCode?: number };
}

/** Any failure of the object store, in words for an operator. Users may see them, so they hold no address. */
export class ObjectStoreError extends Error {
  override readonly name = 'ObjectStoreError';
  /** As S3 names it, such as `NoSuchKey`. */
  readonly reason: string;
  readonly isFull: boolean;

  constructor(cause: unknown) {
    const { name, code, message, $metadata: { httpStatusCode: status } = {} } = cause as Cause;
    const reason = code ?? name;
    const said = status ? `it answered ${status} (${reason}: ${message.split('\n')[0] ?? ''})` : reason;
    super(`Cannot use the bucket of QMC_S3_BUCKET: ${PROBLEMS[reason] ?? said}`, { cause });
    this.reason = reason;
    this.isFull = status === 507 || reason === 'QuotaExceeded';
  }
}
