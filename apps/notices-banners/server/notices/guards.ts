import { nameOf } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import type { RecordGuard } from '@qmc/server-kit';
import { sql } from 'kysely';
import { canMove, column, isUnderWay, notice } from '../../contract';
import type { NoticeState } from '../../contract';
import { noticeTables } from './tables';

// Shared, so that no column is deleted while a notice is being delivered to it.
const LOCK = 'notices';

/** What is being reviewed, or waits for its time, must be what goes out. */
export function refusalToWrite(state: NoticeState): Refusal | undefined {
  if (canMove('write', state)) return undefined;
  const way = state.stage === 'reviewing' ? '正在审核，请先取消送审' : '已定时发布，请先取消定时';
  return new Refusal(409, `${nameOf(notice, state)}${way}`);
}

const noticeGuard: RecordGuard = {
  type: notice,
  lock: LOCK,
  load: () =>
    Promise.resolve(({ before, after, action = 'update' }) => {
      if (!before || Object.hasOwn(notice.steps, action)) return undefined;
      const state = before as NoticeState;
      if (!after.deletedAt || !isUnderWay(state)) return refusalToWrite(state);
      return refusalToWrite(state) ?? new Refusal(409, `${nameOf(notice, before)}已发布，请先撤下再删除`);
    }),
};

const columnGuard: RecordGuard = {
  type: column,
  lock: LOCK,
  async load(context) {
    const uses = await noticeTables(context)
      .selectFrom('noticeDelivery')
      .innerJoin('notice', 'notice.id', 'noticeId')
      .select(['columnId', sql<number>`count(*)`.as('count')])
      .where('deletedAt', 'is', null)
      .groupBy('columnId')
      .execute();
    return ({ after }) => {
      const use = after.deletedAt && uses.find(({ columnId }) => columnId === after.id);
      return use
        ? new Refusal(409, `${nameOf(column, after)}里有 ${use.count} 条通知，请先把它们投放到别的栏目`)
        : undefined;
    };
  },
};

export const guards = [noticeGuard, columnGuard];
