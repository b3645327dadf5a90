import { DAY, newId, Refusal, timestamp, trustedTime } from '@qmc/server-kit';
import type { Context, Handle } from '@qmc/server-kit';
import type { UploadedFile } from '@qmc/contract';
import type { RecipientList } from '../../../contract';
import type { Channel } from '../channel';
import { outreachTables } from '../tables';
import type { Entry } from '../entry';
import { readList } from './read-list';

const REMARKS_SHOWN = 20;

/** The list stays on the server, so that its size does not bound a request's. */
export async function keepList(handle: Handle, channel: Channel, file: UploadedFile): Promise<RecipientList> {
  const { entries, facts, remarks } = await readList(channel, Buffer.from(file.content));
  const list = { id: newId(), fileName: file.name };
  const row = {
    ...list,
    channel: channel.name,
    entries: JSON.stringify(entries),
    createdBy: handle.actor.id,
    createdAt: timestamp(),
  };
  await handle.write((context) => outreachTables(context).insertInto('recipientList').values(row).execute());
  const more = remarks.length > REMARKS_SHOWN ? [`另有 ${remarks.length - REMARKS_SHOWN} 条提示`] : [];
  return { ...list, count: entries.length, facts, remarks: [...remarks.slice(0, REMARKS_SHOWN), ...more] };
}

/** Only for whoever uploaded it. */
export async function keptList(
  context: Context,
  channel: Channel,
  id: string,
): Promise<{ fileName: string; entries: Entry[] }> {
  const list = await outreachTables(context)
    .selectFrom('recipientList')
    .select(['fileName', 'entries'])
    .where((row) => row.and({ id, channel: channel.name, createdBy: context.actor.id }))
    .executeTakeFirst();
  if (!list) throw new Refusal(404, '上传的名单只保留一天，请重新上传');
  return { fileName: list.fileName, entries: JSON.parse(list.entries) as Entry[] };
}

export async function expireLists(system: Handle): Promise<void> {
  const keptFrom = await trustedTime(system, -DAY);
  await system.write((context) =>
    outreachTables(context).deleteFrom('recipientList').where('createdAt', '<', keptFrom).execute(),
  );
}
