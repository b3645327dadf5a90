import { stat } from 'node:fs/promises';
import { PATH_STYLE_REFUSALS } from '@qmc/contract';
import { ObjectStoreError, openFiles, readSetting, Refusal, writeSetting } from '@qmc/server-kit';
import type { Context, FileStore, Handle, ObjectStore, WriteContext } from '@qmc/server-kit';

const SETTING = 'backup.secondPlace';
export const PURPOSES = { passphrase: 'backup:passphrase', secretKey: 'backup:bucket' };

/** `passphrase` and the bucket's `secretKey` are sealed. */
export interface StoredPlace {
  /** New each time that it is set, so that a job's outcome is not taken for another place's. */
  id: string;
  folder?: string;
  bucket?: ObjectStore;
  passphrase: string;
  latestAt: string | null;
  /** The key of a copy that has not passed its check yet. */
  unfinished: string | null;
  isCopying: boolean;
  problem: string | null;
}

const PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: '没有这个目录，请先建好，或挂载它所在的磁盘',
  ENOTDIR: '这不是一个目录',
  EACCES: '运行服务的账号没有这个目录的写入权限',
  EPERM: '运行服务的账号没有这个目录的写入权限',
  EROFS: '这个目录是只读的；用 systemd 运行的，请把它加入 ReadWritePaths',
  ENOSPC: '那里的磁盘已满',
  NoSuchBucket: '没有这个存储桶',
  InvalidAccessKeyId: '对象存储不认识这个 Access Key',
  SignatureDoesNotMatch: 'Secret Key 不对',
  AccessDenied: '这个 Access Key 须能列出、读、写和删除存储桶里的文件',
  AuthorizationHeaderMalformed: '存储桶不在这个区域',
  PermanentRedirect: '存储桶不在这个区域',
  RequestTimeTooSkewed: '服务器的时间不对，对象存储拒绝了请求',
  ECONNREFUSED: '连不上对象存储，请检查地址',
  ENOTFOUND: '找不到对象存储的域名，请检查地址',
  ERR_TLS_CERT_ALTNAME_INVALID: '对象存储的证书与域名不符；地址里不要带存储桶，或请勾选“存储桶写在路径里”',
  ...Object.fromEntries(
    PATH_STYLE_REFUSALS.map((code) => [code, '这个对象存储要求把存储桶写在域名里，请取消“存储桶写在路径里”']),
  ),
};

/** The usual words for an outage would blame the server's own disk or bucket. */
export function explainPlaceError(error: unknown): never {
  const { code, syscall } = error as NodeJS.ErrnoException;
  const reason = error instanceof ObjectStoreError ? error.reason : syscall && code;
  throw reason ? new Refusal(422, PROBLEMS[reason] ?? `异地备份的位置无法使用（${reason}）`) : error;
}

export async function readPlace({ db }: Context): Promise<StoredPlace | null> {
  return JSON.parse((await readSetting(db, SETTING)) ?? 'null') as StoredPlace | null;
}

/** The caller holds the lock `BACKUP`. */
export function writePlace({ db }: WriteContext, place: StoredPlace | null): Promise<void> {
  return writeSetting(db, SETTING, JSON.stringify(place));
}

export async function unsealed(
  { secrets }: Handle,
  name: keyof typeof PURPOSES,
  sealed: string,
): Promise<string> {
  const secret = await secrets.open(PURPOSES[name], sealed);
  if (secret !== undefined) return secret;
  throw new Refusal(
    422,
    `缺少原来的密钥，请在“异地备份”中重新填写${name === 'passphrase' ? '口令' : ' Secret Key'}`,
  );
}

export async function openPlace(handle: Handle, { folder = '', bucket }: StoredPlace): Promise<FileStore> {
  // Never made here: it may be on a disk that is not mounted.
  if (!bucket) await stat(folder);
  const objectStore = bucket && {
    ...bucket,
    secretKey: await unsealed(handle, 'secretKey', bucket.secretKey),
  };
  return openFiles({ dataDir: folder, objectStore });
}
