import { nameOf } from '@qmc/records/contract';
import { tellHolders } from '@qmc/records/server';
import { notify } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { notice, noticePage, PUBLISH_NOTICES } from '../../contract';
import type { Notice } from '../../contract';

export function tellAuthor(
  context: WriteContext,
  record: Notice,
  level: 'success' | 'warning',
  news: string,
  body?: string | null,
): Promise<void> {
  return notify(context, record.authorId ? [record.authorId] : [], {
    level,
    title: nameOf(notice, record) + news,
    body: body ?? undefined,
    address: noticePage('detail', record.id),
  });
}

/** Tells whoever set a notice's time, and its author, that it will not be kept. */
export async function tellScheduler(
  context: WriteContext,
  record: Notice,
  news: string,
  body?: string | null,
): Promise<void> {
  const scheduling = await context.db
    .selectFrom('recordHistory')
    .select('actorId')
    .where((row) => row.and({ resource: notice.name, recordId: record.id, action: 'schedule' }))
    .orderBy('version', 'desc')
    .executeTakeFirst();
  await notify(context, [scheduling?.actorId ?? [], record.authorId ?? []].flat(), {
    level: 'warning',
    title: nameOf(notice, record) + news,
    body: body ?? undefined,
    address: noticePage('detail', record.id),
  });
}

export function tellReviewers(context: WriteContext, record: Notice, remark?: string | null): Promise<void> {
  return tellHolders(context, PUBLISH_NOTICES, record, {
    title: `${nameOf(notice, record)}等待审核`,
    body: [record.labels.authorId, remark].filter(Boolean).join('：'),
    address: noticePage('detail', record.id),
  });
}
