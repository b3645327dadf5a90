import { today } from '@qmc/contract';
import { nameOf, startsFrom } from '@qmc/records/contract';
import { obstacle } from '@qmc/records/server';
import type { ActionPage } from '@qmc/records/server';
import type { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { notice, UNTITLED } from '../../contract';
import type { Notice } from '../../contract';
import { isBlank } from './clean-body';
import { noticeTables } from './tables';

/** Says why nobody could read each of these notices if it went out on a day, today unless given. */
export async function loadUnreadiness(
  context: Context,
  notices: readonly Notice[],
): Promise<(record: Notice, day?: string) => string | undefined> {
  const ids = ['', ...notices.filter((each) => startsFrom(notice, 'publish', each)).map(({ id }) => id)];
  const tables = noticeTables(context);
  const placed = await tables
    .selectFrom('noticeDelivery')
    .select(['noticeId', 'endsOn'])
    .where('noticeId', 'in', ids)
    .execute();
  const drafts = await tables
    .selectFrom('noticeDraft')
    .select(['noticeId', 'body'])
    .where('noticeId', 'in', ids)
    .execute();
  const written = new Set(drafts.filter(({ body }) => !isBlank(body)).map(({ noticeId }) => noticeId));

  return (record, day = today()) => {
    const deliveries = placed.filter(({ noticeId }) => noticeId === record.id);
    const isOver = (last: string | null): boolean => last !== null && last < day;
    const faults = [
      record.title === UNTITLED && '还没有标题',
      !written.has(record.id) && '还没有正文',
      deliveries.length === 0 && '还没有选择投放平台',
      deliveries.length > 0 &&
        deliveries.every(({ endsOn }) => isOver(endsOn)) &&
        `的投放都在 ${day} 之前结束`,
      isOver(record.expiresOn) && `的有效期在 ${day} 之前结束`,
    ].filter((fault) => fault !== false);
    return faults.length > 0
      ? nameOf(notice, record) + faults.join('，').replaceAll('，的', '，')
      : undefined;
  };
}

export async function refusalIfUnready(
  { load }: ActionPage<typeof notice>,
  record: Notice,
): Promise<Refusal | undefined> {
  return obstacle((await load(loadUnreadiness))(record), 422);
}
