import { createHash } from 'node:crypto';
import { contactLines } from '@qmc/outlet';
import { permissionOf, textOf } from '@qmc/records/contract';
import { addRecord, findRecord } from '@qmc/records/server';
import { readUpload, Refusal } from '@qmc/server-kit';
import type { Context, Handle, Tables, Upload, WriteContext } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import { DRAFT_NOTICES, MAX_BODY_LENGTH, notice } from '../../contract';
import type { Drafted } from '../../contract';
import type { NoticeDrafter } from '../../services';
import { saveDraft } from '../notices/drafts';
import { addFile } from '../notices/files';
import { noticeTables } from '../notices/tables';
import type { NoticeTables } from '../notices/tables';
import { siteTables } from '../sites/tables';
import { bodyOf } from './body';

type OriginTables = {
  /** `digest` is of what the notice was drafted from. It is null until the attachments are all copied. */
  noticeOrigin: { origin: string; serial: number; noticeId: string; digest: string | null };
};

function originTables(context: Context): Kysely<Tables & NoticeTables & OriginTables> {
  return noticeTables(context).withTables<OriginTables>();
}

async function describe(context: Context, id: string): Promise<NonNullable<Drafted['earlier']>['notice']> {
  const record = await findRecord(context, notice, { id });
  if (!record) return null;
  const state = textOf(record, record.status === 'unpublished' ? 'stage' : 'status') ?? '';
  return { title: record.title, state, isEditable: record.status === 'unpublished' && record.allowed.update };
}

async function contactOf(context: Context): Promise<string> {
  const sites = await siteTables(context)
    .selectFrom('platform')
    .selectAll()
    .where('deletedAt', 'is', null)
    .orderBy('id')
    .execute();
  return (
    sites.map((site) => contactLines(site).join('\n')).find(Boolean) ??
    '【请在这里填写受理的电话、邮箱和地址】'
  );
}

async function copyAttachments(handle: Handle, id: string, attachments: readonly Upload[]): Promise<void> {
  for (const upload of attachments) {
    const content = await readUpload(handle, upload);
    if (!content)
      throw new Refusal(409, `草稿已建好，但附件“${upload.fileName}”的文件已丢失，请在通知里补上附件`);
    await addFile(handle, { id, file: { name: upload.fileName, content } });
  }
}

export const draftNotice: NoticeDrafter = async (handle, { type, besides }, compose) => {
  const lacking = [permissionOf(type, 'view'), ...DRAFT_NOTICES].find(
    (code) => !handle.actor.grants.has(code),
  );
  if (lacking)
    throw new Refusal(403, `须有“${handle.catalog.permissions.get(lacking)?.label ?? lacking}”的权限`);

  const { key, blocks, attachments, ...fields } = await compose();
  const body = bodyOf(blocks, await contactOf(handle));
  if (body.length > MAX_BODY_LENGTH)
    throw new Refusal(
      409,
      `内容连同格式超过 ${MAX_BODY_LENGTH / 10_000} 万个字符，请自行创建通知，把它作为附件`,
    );
  const origin = `${type.name}:${key}`;
  const facts = JSON.stringify([fields, body, attachments.map(({ name }) => name)]);
  const digest = createHash('sha256').update(facts).digest('hex');

  const drafted = await handle.write(async (context: WriteContext): Promise<Drafted> => {
    await context.lock(`notice-origin:${origin}`);
    const tables = originTables(context);
    const all = await tables
      .selectFrom('noticeOrigin')
      .innerJoin('notice', 'notice.id', 'noticeId')
      .select(['noticeId', 'digest', 'deletedAt'])
      .where('origin', '=', origin)
      .orderBy('serial', 'desc')
      .execute();
    const last = all.find(({ deletedAt }) => !deletedAt);
    if (last && last.noticeId !== besides) {
      const earlier = { notice: await describe(context, last.noticeId), isOutdated: last.digest !== digest };
      return { noticeId: last.noticeId, earlier };
    }
    const { id } = await addRecord(context, notice, { ...fields, authorId: context.actor.id });
    await saveDraft(context, { id, revision: 0, body });
    await tables
      .insertInto('noticeOrigin')
      .values({
        origin,
        serial: all.length + 1,
        noticeId: id,
        digest: attachments.length > 0 ? null : digest,
      })
      .execute();
    return { noticeId: id, earlier: null };
  });
  if (drafted.earlier || attachments.length === 0) return drafted;

  // Outside the transaction, as other writers would wait for the files.
  await copyAttachments(handle, drafted.noticeId, attachments);
  await handle.write((context) =>
    originTables(context)
      .updateTable('noticeOrigin')
      .set({ digest })
      .where((row) => row.and({ origin, noticeId: drafted.noticeId }))
      .execute(),
  );
  return drafted;
};
