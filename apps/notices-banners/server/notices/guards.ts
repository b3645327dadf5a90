import { nameOf, startsFrom } from '@qmc/records/contract';
import type { Attempt, RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { column, notice, PUBLISH_NOTICES } from '../../contract';
import type { Notice } from '../../contract';
import { loadNumberVeto } from './numbers';
import { noticeTables } from './tables';

// Shared, so that no column is deleted while a notice is being delivered to it.
const LOCK = 'notices';

type NoticeState = Pick<Notice, 'stage' | 'status'>;

/** Public, or on its way there: where it runs is then a reviewer's decision, and it cannot be deleted. */
export function isUnderWay(state: NoticeState): boolean {
  return state.status === 'published' || !startsFrom(notice, 'write', state);
}

/** What is being reviewed, or waits for its time, must be what goes out. */
export function refusalToWrite(state: NoticeState): Refusal | undefined {
  if (startsFrom(notice, 'write', state)) return undefined;
  const way = state.stage === 'reviewing' ? '正在审核，请先取消送审' : '已定时发布，请先取消定时';
  return new Refusal(409, `${nameOf(notice, state)}${way}`);
}

/** An import brings history. It passes by review, and so may neither change a notice nor come from an editor. */
function refusalToImport({ actor }: Context, { after, action }: Attempt): Refusal | undefined {
  if (action === 'import-update')
    return new Refusal(409, `已有${nameOf(notice, after)}，内容与表中的不同；它只能在编辑页修改`);
  const isDraft = after.status === 'unpublished';
  if (!isDraft && !actor.grants.has(PUBLISH_NOTICES)) return new Refusal(403, '须有发布通知的权限');
  return action === 'import-add' && isDraft !== !after.publishedAt
    ? invalidField('publishedAt', isDraft ? '未发布的通知不应有发布时间' : '发布过的通知须填写发布时间')
    : undefined;
}

function refusalOfState({ before, after, action = 'update' }: Attempt): Refusal | undefined {
  if (!before || Object.hasOwn(notice.actions, action)) return undefined;
  const state = before as NoticeState;
  if (!after.deletedAt || !isUnderWay(state)) return refusalToWrite(state);
  return refusalToWrite(state) ?? new Refusal(409, `${nameOf(notice, before)}已发布，请先撤下再删除`);
}

const noticeGuard: RecordGuard = {
  type: notice,
  lock: LOCK,
  async load(context, offering) {
    const numberVeto = offering ? undefined : await loadNumberVeto(context);
    return (attempt) =>
      (attempt.action?.startsWith('import-') ? refusalToImport(context, attempt) : refusalOfState(attempt)) ??
      numberVeto?.(attempt);
  },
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
