import type { Page } from '@qmc/contract';
import { messengerOf } from '@qmc/notices-banners/services';
import { reachedBy } from '@qmc/records/server';
import { countRows, Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { REMIND, REMINDER_CHANNELS, REMINDER_KINDS, SENDS_A_PAGE } from '../../contract';
import type { ReminderSend, ReminderSendDetail } from '../../contract';
import { withOutcomes } from './past';
import { reminderTables } from './tables';

async function fetchSends(
  context: Context,
  { id, page = 0 }: { id?: string; page?: number },
): Promise<ReminderSend[]> {
  const all = reminderTables(context)
    .selectFrom('reminderSend')
    .leftJoin('account', 'account.id', 'reminderSend.createdBy')
    .selectAll('reminderSend')
    .select('account.name as createdByName')
    .where(reachedBy(context.actor, REMIND, 'reminderSend'));
  const rows = await (id === undefined ? all : all.where('reminderSend.id', '=', id))
    .orderBy('reminderSend.id', 'desc')
    .limit(SENDS_A_PAGE)
    .offset(page * SENDS_A_PAGE)
    .execute();
  return Promise.all(
    rows.map(async (send) => ({
      ...send,
      ...(await messengerOf(context).progress(context, send.id)),
      title: `${REMINDER_KINDS[send.kind].label}（${REMINDER_CHANNELS[send.channel].label}）`,
    })),
  );
}

export async function listSends(context: Context, page?: number): Promise<Page<ReminderSend>> {
  const all = reminderTables(context).selectFrom('reminderSend');
  const total = await countRows(all.where(reachedBy(context.actor, REMIND, 'reminderSend')));
  return { content: await fetchSends(context, { page }), totalElements: total };
}

/** Those that failed stand first, as they need another way. */
export async function sendDetail(context: Context, id: string): Promise<ReminderSendDetail> {
  const [send] = await fetchSends(context, { id });
  if (!send) throw new Refusal(404, '这次提醒的记录不存在');
  const named = await reminderTables(context)
    .selectFrom('reminder')
    .innerJoin('certificate', 'certificate.id', 'reminder.certificateId')
    .selectAll('reminder')
    .select(['number', 'holderName'])
    .where('sendId', '=', id)
    .orderBy('letter')
    .orderBy('number')
    .execute();
  const rows = (await withOutcomes(context, named)).map(({ outcome, ...row }) => ({ ...row, ...outcome }));
  return { ...send, rows: rows.toSorted((a, b) => Number(b.failed) - Number(a.failed)) };
}
