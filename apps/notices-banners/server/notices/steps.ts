import { nameOf, today } from '@qmc/contract';
import type { Values, VersionedId } from '@qmc/contract';
import {
  announce,
  changeRecord,
  getRecord,
  lockGuard,
  Refusal,
  refuseUnreached,
  withAllRights,
} from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { canMove, notice, permissionFor, UNTITLED } from '../../contract';
import type { Move, Notice } from '../../contract';
import { isBlank } from './clean-body';
import { draftOf } from './drafts';
import { noticeTables } from './tables';

/** The notices of a move, each within the actor's scope, in a state that allows it, and as the actor saw it. */
export async function noticesFor(
  context: WriteContext,
  move: Move,
  targets: readonly VersionedId[],
): Promise<Notice[]> {
  await lockGuard(context, notice);
  const permission = permissionFor(move);
  const { label } = notice.steps[move];
  const versions = new Map(targets.map(({ id, version }) => [id, version]));
  const records = [];
  for (const id of versions.keys()) records.push(await getRecord(context, notice, id));
  for (const record of records) {
    const { status = '', stage = '' } = record.labels;
    await refuseUnreached(context, notice, permission, record);
    if (!canMove(move, record))
      throw new Refusal(409, `${nameOf(notice, record)}现为“${status}、${stage}”，不能${label}`);
    if (record.version !== versions.get(record.id))
      throw new Refusal(
        409,
        `${nameOf(notice, record)}刚被${record.updatedByName ?? '系统'}修改，请重新查看后再${label}`,
      );
  }
  return records;
}

/** Writes a step that the caller has authorised. */
export async function takeStep(
  context: WriteContext,
  { id, version }: Notice,
  action: keyof typeof notice.steps,
  values: Partial<Values<typeof notice>>,
  note?: string | null,
): Promise<Notice> {
  await announce(context, notice.name);
  return changeRecord(withAllRights(context), notice, { ...values, id, version }, note ?? null, { action });
}

/** Why nobody could read a notice that went out on this day, as it reads after the notice's name. */
export async function whyUnready(context: WriteContext, record: Notice, day = today()): Promise<string> {
  const deliveries = await noticeTables(context)
    .selectFrom('noticeDelivery')
    .select('endsOn')
    .where('noticeId', '=', record.id)
    .execute();
  const isOver = (last: string | null): boolean => last !== null && last < day;
  const faults = [
    record.title === UNTITLED && '还没有标题',
    isBlank((await draftOf(context, record.id)).body) && '还没有正文',
    deliveries.length === 0 && '还没有选择投放平台',
    deliveries.length > 0 && deliveries.every(({ endsOn }) => isOver(endsOn)) && `的投放都在 ${day} 之前结束`,
    isOver(record.expiresOn) && `的有效期在 ${day} 之前结束`,
  ].filter((fault) => fault !== false);
  return faults.join('，').replaceAll('，的', '，');
}

export async function refuseUnready(context: WriteContext, record: Notice, day?: string): Promise<void> {
  const why = await whyUnready(context, record, day);
  if (why) throw new Refusal(422, nameOf(notice, record) + why);
}
