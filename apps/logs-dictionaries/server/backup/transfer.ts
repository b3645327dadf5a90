import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { adoptFile, audit, holdFile, offerAs, Refusal, streamedBody } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { BACKUP } from '../../contract';
import type { BackupSummary } from './archive/format';
import { backupKey, newBackupName } from './archive/kept-backups';
import { readBackup } from './archive/read-backup';
import { enterBackup } from './catalogue';
import { checked, getBackup } from './table';
import type { BackupRow } from './table';

/** Checks it as it comes, so that the wrong file is refused by its first bytes. */
async function keepChecked(
  { catalog, files }: Call,
  key: string,
  body: AsyncIterable<Buffer>,
): Promise<BackupSummary> {
  const copy = new PassThrough().on('error', () => undefined);
  const storing = files.writeStream(key, copy);
  // A failed write must not leave the upload waiting for room.
  const stored = storing.catch((error: unknown) => void copy.destroy(error as Error));
  async function* copied(): AsyncGenerator<Buffer> {
    for await (const chunk of body) {
      if (copy.destroyed) await storing;
      if (!copy.write(chunk)) await once(copy, 'drain').catch(() => storing);
      yield chunk;
    }
  }
  try {
    const summary = await readBackup(catalog, copied());
    copy.end();
    await storing;
    return summary;
  } finally {
    copy.destroy();
    await stored;
  }
}

export async function receiveBackup(call: Call): Promise<BackupRow> {
  const name = newBackupName('uploaded');
  const key = backupKey(name);
  return holdFile(call, key, async () => {
    const summary = await keepChecked(call, key, streamedBody(call));
    return call.write(async (context) => {
      await context.lock(BACKUP);
      await adoptFile(context, key);
      const row = await enterBackup(context, {
        name,
        origin: 'uploaded',
        state: 'ready',
        ...checked(summary),
      });
      await audit(context, {
        action: 'upload',
        resource: BACKUP,
        recordId: row.id,
        summary: `上传备份 ${name}`,
      });
      return row;
    });
  });
}

/** A backup holds every sensitive value and password hash, so no permission is enough for it. */
export async function sendBackup(call: Call, id: string): Promise<Readable> {
  const { name, state, bytes } = await getBackup(call, id);
  if (!call.actor.administrator) throw new Refusal(403, '备份含有全部数据，只有系统管理员可以下载');
  if (state === 'making' || state === 'failed') throw new Refusal(409, '这次备份还没有生成文件');
  if (!(await call.files.has(backupKey(name)))) throw new Refusal(404, '备份文件已不在服务器上');
  offerAs(call.reply.type('application/x-tar'), name, 'attachment');
  if (state !== 'damaged' && bytes !== null) void call.reply.header('content-length', bytes);
  if (call.request.method === 'HEAD') return Readable.from([]);
  await call.write((context) =>
    audit(context, { action: 'download', resource: BACKUP, recordId: id, summary: `下载备份 ${name}` }),
  );
  return (await call.files.readStream(backupKey(name))) ?? Readable.from([]);
}
