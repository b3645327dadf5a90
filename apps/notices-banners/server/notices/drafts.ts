import type { OutputOf } from '@qmc/contract';
import { upsert } from '@qmc/server-kit';
import { nameOf } from '@qmc/records/contract';
import type { Values } from '@qmc/records/contract';
import { assertInScope, changeRecord, filesOf, getRecord, lockGuard } from '@qmc/records/server';
import { MINUTE, Refusal, timestamp } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { CONTENT_FIELDS, notice, WRITE_NOTICES } from '../../contract';
import type { Notice, noticeApi } from '../../contract';
import { cleanBody } from './clean-body';
import { refusalToWrite } from './guards';
import { noticeTables } from './tables';
import type { Content } from './tables';

/** An editor saves every few seconds. The history tells of one person's writing this often. */
const NOTED_EVERY_MS = 10 * MINUTE;

export interface Draft {
  body: string;
  revision: number;
}

export async function draftOf(context: Context, noticeId: string): Promise<Draft> {
  const draft = await noticeTables(context)
    .selectFrom('noticeDraft')
    .select(['body', 'revision'])
    .where('noticeId', '=', noticeId)
    .executeTakeFirst();
  return draft ?? { body: '', revision: 0 };
}

/** Counts a change of the text, so that an editor who has not seen it cannot save over it. */
export async function revise(context: WriteContext, noticeId: string, newBody?: string): Promise<number> {
  const before = await draftOf(context, noticeId);
  const draft = { body: newBody ?? before.body, revision: before.revision + 1 };
  await upsert(noticeTables(context), 'noticeDraft', { noticeId }, draft);
  return draft.revision;
}

/** A notice whose working copy the actor may change now. */
export async function claimDraft(context: WriteContext, id: string): Promise<Notice> {
  await lockGuard(context, notice);
  const record = await getRecord(context, notice, id);
  assertInScope(context, notice, WRITE_NOTICES, record);
  const refusal = refusalToWrite(record);
  if (refusal) throw refusal;
  return record;
}

/** Records a change of the working copy, which is a draft again if it had been published. */
export function noteChange(
  context: WriteContext,
  { id, version, stage }: Notice,
  action: string,
  note: string | null,
  values: Partial<Values<typeof notice>> = {},
): Promise<Notice> {
  const update = { ...values, id, version, stage: stage === 'final' ? 'draft' : stage };
  return changeRecord(context, notice, update, note, { action });
}

async function isNoted({ db, actor }: Context, { id }: Notice): Promise<boolean> {
  const last = await db
    .selectFrom('recordHistory')
    .select(['action', 'actorId', 'at'])
    .where('resource', '=', notice.name)
    .where('recordId', '=', id)
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.action === 'write' && last.actorId === actor.id && last.at > timestamp(-NOTED_EVERY_MS);
}

/** Raises the version without a line of history, so that no action is taken on the text as it was. */
async function touch(context: WriteContext, record: Notice): Promise<Notice> {
  const change = { version: record.version + 1, updatedAt: timestamp() };
  await noticeTables(context).updateTable('notice').set(change).where('id', '=', record.id).execute();
  return { ...record, ...change };
}

export async function saveDraft(
  context: WriteContext,
  { id, revision, body: html, ...values }: Partial<Content> & { id: string; revision: number; body?: string },
): Promise<OutputOf<typeof noticeApi.save>> {
  const record = await claimDraft(context, id);
  const draft = await draftOf(context, id);
  const pictures = (await filesOf(context, notice, id)).filter(({ picture }) => picture === 'body');
  const names = pictures.map(({ name }) => name);
  const body = html === undefined ? draft.body : cleanBody(html, names);
  const hasFields = CONTENT_FIELDS.some((name) => name in values && values[name] !== record[name]);
  // Also the answer to a repeat whose first reply was lost.
  if (!hasFields && body === draft.body) return { notice: record, revision: draft.revision };
  if (revision !== draft.revision) {
    const other = record.updatedByName ?? '他人';
    throw new Refusal(409, `${nameOf(notice, record)}已被${other}在别处修改`, { reason: 'stale' });
  }
  const isQuiet = !hasFields && (await isNoted(context, record));
  const note = body === draft.body ? null : '正文';
  return {
    notice: await (isQuiet ? touch(context, record) : noteChange(context, record, 'write', note, values)),
    revision: await revise(context, id, body),
  };
}

/** Follows one of the record engine's own updates, which knows neither stages nor revisions. */
export async function afterUpdate(context: WriteContext, id: string, versionBefore: number): Promise<Notice> {
  const record = await getRecord(context, notice, id);
  if (record.version === versionBefore) return record;
  await revise(context, id);
  return record.stage === 'final' ? noteChange(context, record, 'write', null) : record;
}
