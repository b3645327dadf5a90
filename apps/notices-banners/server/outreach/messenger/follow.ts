import { isInScope } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import {
  channelPermission,
  CHANNELS,
  countsOf,
  DISPATCH_STATES,
  RECIPIENT_OUTCOMES,
} from '../../../contract';
import type { RecipientOutcome } from '../../../contract';
import type { LetterOutcome, SendProgress } from '../../../services';
import { shownAddress } from '../audience/shown-address';
import { countOutcomes } from '../dispatch/progress';
import { mayIdentify } from '../dispatch/recipient-search';
import { outreachTables } from '../tables';
import { channels } from './mailings';

const FAILED: RecipientOutcome[] = ['undelivered', 'refused', 'cancelled', 'opted-out', 'invalid'];

export async function progressOf(context: Context, id: string): Promise<SendProgress> {
  const dispatch = await outreachTables(context)
    .selectFrom('dispatch')
    .leftJoin('job', 'job.id', 'dispatch.id')
    .selectAll('dispatch')
    .select('job.error as failure')
    .where('dispatch.id', '=', id)
    .executeTakeFirstOrThrow();
  const { channel, failure } = dispatch;
  const readable = isInScope(context.actor, channelPermission(channel, 'view'), dispatch);
  const { state, obstacle } =
    dispatch.state === 'sending' && failure !== null
      ? ({ state: 'paused', obstacle: failure } as const)
      : dispatch;
  const counts = await countOutcomes(context, id);
  const [label, tone] = DISPATCH_STATES[state];
  const names = CHANNELS[channel];
  return {
    label,
    tone,
    running: state === 'sending',
    obstacle:
      state === 'paused'
        ? `${String(obstacle)}（排除原因后，能发送${names.label}的同事可在发送记录中继续或取消）`
        : null,
    counts: countsOf(counts).map(({ label, count }) => ({ label, count })),
    address: readable ? `${names.page}?section=log&send=${id}` : null,
  };
}

export async function outcomesOf(
  context: Context,
  id: string,
  positions: readonly number[],
): Promise<Map<number, LetterOutcome>> {
  const rows = await outreachTables(context)
    .selectFrom('dispatchRecipient')
    .innerJoin('dispatch', 'dispatch.id', 'dispatchRecipient.dispatchId')
    .select(['position', 'outcome', 'channel'])
    // A server's refusal often quotes the address.
    .select(sql<string | null>`case when ${mayIdentify(context)} then detail end`.as('detail'))
    .where('dispatchId', '=', id)
    .where('position', 'in', [-1, ...positions])
    .execute();
  return new Map(
    rows.map(({ position, outcome, channel, detail }) => {
      const [label, tone] = RECIPIENT_OUTCOMES[outcome];
      const shown = detail && shownAddress(channels[channel], detail);
      return [position, { label, tone, detail: shown, failed: FAILED.includes(outcome) }];
    }),
  );
}
