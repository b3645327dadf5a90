import { nameOf } from '@qmc/records/contract';
import { isInScope } from '@qmc/records/server';
import type { ActionRule } from '@qmc/records/server';
import { invalidField, Refusal, upsert } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { notice, PUBLISH_NOTICES } from '../../contract';
import type { Placement } from '../../contract';
import { isUnderWay } from './guards';
import { relist } from './listing';
import { deliveries } from './showing';
import { noticeTables } from './tables';

async function linesOf(context: WriteContext, noticeId: string): Promise<Map<string, string>> {
  const rows = await deliveries(context)
    .selectAll('delivery')
    .select(['platform.name as platformName', 'place.name as columnName'])
    .where('notice.id', '=', noticeId)
    .orderBy('platform.id')
    .execute();
  const lineOf = ({ platformName, columnName, startsOn, endsOn, pinned }: (typeof rows)[number]): string => {
    const terms = [startsOn && `${startsOn} 起`, endsOn && `至 ${endsOn}`, pinned && '置顶'].filter(Boolean);
    return `${platformName} › ${columnName}${terms.length > 0 ? `（${terms.join('，')}）` : ''}`;
  };
  return new Map(rows.map((row) => [row.platformId, lineOf(row)]));
}

async function place(context: WriteContext, noticeId: string, placement: Placement): Promise<string> {
  const tables = noticeTables(context);
  const { columnId, startsOn = null, endsOn = null, pinned } = placement;
  const target = await tables
    .selectFrom('platformColumn as place')
    .innerJoin('platform', 'platform.id', 'place.platformId')
    .select(['platformId', 'platform.name'])
    .where('place.id', '=', columnId)
    .where('place.deletedAt', 'is', null)
    .executeTakeFirst();
  if (!target) throw invalidField('put', '所选的栏目不存在或已被删除，请重新选择');
  if (startsOn && endsOn && endsOn < startsOn)
    throw invalidField('put', `${target.name}的结束日期不能早于开始日期`);
  const terms = { columnId, startsOn, endsOn, pinned: pinned ? 1 : 0 } as const;
  await upsert(tables, 'noticeDelivery', { noticeId, platformId: target.platformId }, terms);
  return target.platformId;
}

/** Touches only the platforms that it is given, so two people may each arrange their own. */
export const deliver: ActionRule<typeof notice, 'deliver'> = {
  may: ({ actor }, record) =>
    isUnderWay(record) && !isInScope(actor, PUBLISH_NOTICES, record)
      ? new Refusal(403, `${nameOf(notice, record)}已送审或发布，它的投放须由有发布权限的人调整`)
      : undefined,
  async run(context, { record, input: { put = [], remove = [] }, save }) {
    const { id } = record;
    const before = await linesOf(context, id);
    const platformIds = new Set<string>();
    for (const placement of put) platformIds.add(await place(context, id, placement));
    if (platformIds.size < put.length || remove.some((platformId) => platformIds.has(platformId)))
      throw invalidField('put', '一条通知在一个平台上只能有一个栏目');
    await noticeTables(context)
      .deleteFrom('noticeDelivery')
      .where('noticeId', '=', id)
      .where('platformId', 'in', ['', ...remove])
      .execute();
    await relist(context, [id]);
    const after = await linesOf(context, id);
    const changes = [
      ...[...after].flatMap(([platformId, line]) => (before.get(platformId) === line ? [] : line)),
      ...[...before].flatMap(([platformId, line]) => (after.has(platformId) ? [] : `移出 ${line}`)),
    ];
    return changes.length > 0 ? save({ note: changes.join('；') }) : record;
  },
};

/** A column may be deleted once its notices are in the recycle bin. They come back without it. */
export async function dropLostDeliveries(context: WriteContext, ids: readonly string[]): Promise<void> {
  const tables = noticeTables(context);
  await tables
    .deleteFrom('noticeDelivery')
    .where('noticeId', 'in', ids)
    .where(
      'columnId',
      'in',
      tables.selectFrom('platformColumn').select('id').where('deletedAt', 'is not', null),
    )
    .execute();
}
