import { formatDate, today } from '@qmc/contract';
import { messengerOf } from '@qmc/notices-banners/services';
import type { LetterOutcome } from '@qmc/notices-banners/services';
import type { TimelineSource } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { dues, NOTICE_CHANNELS, NOTICE_KINDS } from '../../contract';
import { duesTables } from '../dues/tables';

interface PastNotice {
  duesId: string;
  kind: string;
  channel: string;
  createdAt: string;
  outcome: LetterOutcome;
}

/** The earliest first. */
export async function pastNotices(
  context: Context,
  ids: readonly string[],
  since = '',
): Promise<PastNotice[]> {
  const rows = await duesTables(context)
    .selectFrom('duesNotice')
    .selectAll()
    .where('duesId', 'in', ['', ...ids])
    .where('createdAt', '>', since)
    .orderBy('sendId')
    .execute();
  const past = [];
  for (const sendId of new Set(rows.map((row) => row.sendId))) {
    const own = rows.filter((row) => row.sendId === sendId);
    const outcomes = await messengerOf(context).outcomes(
      context,
      sendId,
      own.map(({ letter }) => letter),
    );
    for (const row of own) {
      const outcome = outcomes.get(row.letter);
      if (outcome) past.push({ ...row, outcome });
    }
  }
  return past;
}

const labelIn = (labels: Record<string, string>, name: string): string => labels[name] ?? name;

export const noticesOfBills: TimelineSource = {
  type: dues,
  about: dues.name,
  events: async (context, id) =>
    (await pastNotices(context, [id])).map(
      ({ kind, channel, createdAt, outcome: { label, tone, detail } }) => ({
        happenedOn: today(new Date(createdAt)),
        label: labelIn(NOTICE_KINDS, kind),
        tone,
        note: [labelIn(NOTICE_CHANNELS, channel) + label, detail].filter(Boolean).join('：'),
      }),
    ),
  async standings(context, ids) {
    const latest = new Map((await pastNotices(context, ids)).map((each) => [each.duesId, each]));
    return [...latest].map(([of, { createdAt, outcome }]) => ({
      of,
      label: outcome.failed ? '未能送达' : formatDate(createdAt, 'MM-DD'),
      tone: outcome.tone,
      note: null,
    }));
  },
};
