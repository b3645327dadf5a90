import { realpath } from 'node:fs/promises';
import { isAbsolute, sep } from 'node:path';
import type { InputOf } from '@qmc/contract';
import { announce, audit, invalidField, newId, Refusal } from '@qmc/server-kit';
import type { Call, ObjectStore } from '@qmc/server-kit';
import { BACKUP, MIN_PASSPHRASE_LENGTH } from '../../contract';
import type { setSecondPlace } from '../../contract';
import { COPY_FOLDER } from './archive/copies';
import { beginCopy } from './copy-job';
import { explainPlaceError, openPlace, PURPOSES, readPlace, unsealed, writePlace } from './second-place';
import type { StoredPlace } from './second-place';

type Given = InputOf<typeof setSecondPlace>;

async function checkedFolder({ dataDir }: Call, folder: string): Promise<string> {
  if (!isAbsolute(folder) || folder.includes('\0'))
    throw invalidField('folder', '请填写服务器上的完整路径，如 /mnt/backup');
  if (((await realpath(folder)) + sep).startsWith((await realpath(dataDir)) + sep))
    throw invalidField('folder', '这个目录在数据目录里面，会和数据一起丢失');
  return folder;
}

async function checkedBucket(
  call: Call,
  given: NonNullable<Given['bucket']>,
  before?: ObjectStore,
): Promise<ObjectStore> {
  const url = URL.canParse(given.endpoint) ? new URL(given.endpoint) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw invalidField('bucket', '地址应形如 https://s3.example.com，不含存储桶和路径');
  if (!/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/.test(given.bucket))
    throw invalidField('bucket', '存储桶的名称是 3 到 63 个小写字母、数字、点或连字符');
  if (!/^[\w-]*$/.test(given.region) || !/^[!-~]+$/.test(given.accessKey))
    throw invalidField('bucket', '区域和 Access Key 不能含有空格或中文');
  const secretKey = given.secretKey
    ? await call.secrets.seal(PURPOSES.secretKey, given.secretKey)
    : before?.secretKey;
  if (!secretKey) throw invalidField('bucket', '请填写 Secret Key');
  return { ...given, endpoint: url.origin, region: given.region || 'us-east-1', secretKey };
}

async function sealedPassphrase(call: Call, given: string | undefined, before?: string): Promise<string> {
  const passphrase =
    given === undefined || given === '' ? before && (await unsealed(call, 'passphrase', before)) : given;
  if (!passphrase || passphrase.length < MIN_PASSPHRASE_LENGTH)
    throw invalidField('passphrase', `口令至少 ${MIN_PASSPHRASE_LENGTH} 个字符`);
  // The command's variables are read without them.
  if (passphrase !== passphrase.trim()) throw invalidField('passphrase', '口令的首尾不能是空格');
  return call.secrets.seal(PURPOSES.passphrase, passphrase);
}

function addressOf(place: Pick<StoredPlace, 'folder' | 'bucket'> | null): string | null {
  return place?.folder ?? (place?.bucket ? `${place.bucket.endpoint}/${place.bucket.bucket}` : null);
}

async function triedPlace(call: Call, given: Given, before: StoredPlace | null): Promise<StoredPlace> {
  const where = given.bucket
    ? { bucket: await checkedBucket(call, given.bucket, before?.bucket) }
    : { folder: await checkedFolder(call, given.folder ?? '') };
  const { latestAt = null, unfinished = null } = (addressOf(where) === addressOf(before) && before) || {};
  const passphrase = await sealedPassphrase(call, given.passphrase, before?.passphrase);
  const place = {
    id: newId(),
    ...where,
    passphrase,
    latestAt,
    unfinished,
    isCopying: false,
    problem: null,
  };
  const files = await openPlace(call, place);
  const probe = `${COPY_FOLDER}/probe-${place.id}`;
  await files.write(probe, Buffer.from('probe'));
  const isOwn = await call.files.has(probe);
  await files.remove(probe);
  if (isOwn) throw new Refusal(422, '系统的附件就存放在那里，请另选一处');
  return place;
}

/** Whoever names the place and the passphrase can read all the data, as by a download. */
export async function changeSecondPlace(given: Given, call: Call): Promise<void> {
  if (!call.actor.administrator) throw new Refusal(403, '备份含有全部数据，只有系统管理员可以设置异地备份');
  if (given.folder !== undefined && given.bucket) throw new Refusal(422, '目录和存储桶只能选一个');
  const before = await readPlace(call);
  const isNamed = given.folder !== undefined || given.bucket !== undefined;
  const place = isNamed ? await triedPlace(call, given, before).catch(explainPlaceError) : null;
  await call.write(async (context) => {
    await context.lock(BACKUP);
    await writePlace(context, place);
    await audit(context, {
      action: 'update',
      resource: BACKUP,
      summary: place ? `设置异地备份${given.passphrase ? '和它的口令' : ''}` : '关闭异地备份',
      changes: [
        { field: 'secondPlace', label: '异地备份', before: addressOf(before), after: addressOf(place) },
      ],
    });
    await beginCopy(context);
    await announce(context, BACKUP);
  });
  call.wakeJobs();
}
