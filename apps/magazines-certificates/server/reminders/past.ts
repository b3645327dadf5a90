import { today } from '@qmc/contract';
import { messengerOf } from '@qmc/notices-banners/services';
import type { LetterOutcome } from '@qmc/notices-banners/services';
import type { Context } from '@qmc/server-kit';
import { REMINDER_CHANNELS, REMINDER_KINDS } from '../../contract';
import type { TimelineEntry } from '../../contract';
import { reminderTables } from './tables';
import type { Send } from './tables';

interface PastReminder extends Pick<Send, 'kind' | 'channel' | 'createdAt'> {
  sendId: string;
  certificateId: string;
  dueOn: string;
  operator: string | null;
  outcome: LetterOutcome;
}

/** Adds what has become of each letter by now. */
export async function withOutcomes<Row extends { sendId: string; letter: number }>(
  context: Context,
  rows: readonly Row[],
): Promise<(Row & { outcome: LetterOutcome })[]> {
  const letters = new Map<string, Set<number>>();
  for (const { sendId, letter } of rows)
    letters.set(sendId, (letters.get(sendId) ?? new Set<number>()).add(letter));
  const outcomes = new Map<string, Map<number, LetterOutcome>>();
  for (const [sendId, asked] of letters)
    outcomes.set(sendId, await messengerOf(context).outcomes(context, sendId, [...asked]));
  return rows.flatMap((row) => {
    const outcome = outcomes.get(row.sendId)?.get(row.letter);
    return outcome ? [{ ...row, outcome }] : [];
  });
}

/** The earliest first. */
export async function pastReminders(context: Context, ids: readonly string[]): Promise<PastReminder[]> {
  const rows = await reminderTables(context)
    .selectFrom('reminder')
    .innerJoin('reminderSend as send', 'send.id', 'reminder.sendId')
    .leftJoin('account', 'account.id', 'send.createdBy')
    .selectAll('reminder')
    .select(['send.kind', 'send.channel', 'send.createdAt', 'account.name as operator'])
    .where('certificateId', 'in', ['', ...ids])
    .orderBy('sendId')
    .execute();
  return withOutcomes(context, rows);
}

export async function reminderEntries(
  context: Context,
  certificateId: string,
): Promise<(TimelineEntry & { id: string })[]> {
  const past = await pastReminders(context, [certificateId]);
  return past.map(({ sendId, kind, channel, createdAt, operator, outcome }) => ({
    id: sendId,
    action: 'remind',
    label: REMINDER_KINDS[kind].label,
    happenedOn: today(new Date(createdAt)),
    note: `${REMINDER_CHANNELS[channel].label}${outcome.failed ? `未能送达（${outcome.detail ?? outcome.label}）` : outcome.label}`,
    operator,
    other: null,
  }));
}
