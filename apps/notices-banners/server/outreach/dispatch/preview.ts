import { reachedBy } from '@qmc/records/server';
import { DAY, timestamp } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { channelPermission, fillVariables, PROBLEMS_SHOWN } from '../../../contract';
import type { DispatchPreview } from '../../../contract';
import { shownAddress } from '../audience/shown-address';
import type { Entry } from '../entry';
import { outreachTables } from '../tables';
import { sendableOf } from './plan';
import type { Plan, Planned } from './plan';

/** A request's key cannot tell that a colleague, or another window, has sent the same. */
async function lastSentAt(context: Context, { channel, content }: Plan): Promise<string | null> {
  const same = await outreachTables(context)
    .selectFrom('dispatch')
    .select('createdAt')
    .where('channel', '=', channel.name)
    .where('createdAt', '>', timestamp(-DAY))
    .where('content', '=', JSON.stringify(content))
    .where(reachedBy(context.actor, channelPermission(channel.name, 'view'), 'dispatch'))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return same?.createdAt ?? null;
}

/** Only a warning, as Aliyun's limit differs by template. */
function lengthWarning(plan: Plan): string | null {
  const { longestValue = Infinity } = plan.channel;
  const tooLong = (values: Planned['own'], whose = ''): string[] =>
    values.flatMap(([variable, value]) => {
      const { length } = Array.from(value);
      return length > longestValue ? `${whose}\${${variable}} 有 ${length} 个字` : [];
    });
  const long = [
    ...tooLong(plan.content.common),
    ...sendableOf(plan).flatMap(({ entry, own }) =>
      tooLong(own, `${entry.name ? `“${entry.name.slice(0, 20)}”` : entry.place}的 `),
    ),
  ];
  return long.length > 0
    ? `变量超过 ${longestValue} 个字，可能被阿里云拒绝：${long.slice(0, 3).join('；')}${long.length > 3 ? `，共 ${long.length} 处` : ''}`
    : null;
}

export async function previewOf(context: Context, plan: Plan): Promise<DispatchPreview> {
  const { channel, content, recipients, repeats } = plan;
  const sendable = sendableOf(plan);
  const unsent = recipients.filter(({ outcome }) => outcome !== 'pending');
  const count = (wanted: Planned['outcome']): number =>
    unsent.filter(({ outcome }) => outcome === wanted).length;
  // What the caller has written is shown back whole, so that they can find the mistake.
  const addressOf = ({ record, address }: Entry): string =>
    record ? shownAddress(channel, address) : address;
  const sampleOf = ({ entry, own }: Planned): DispatchPreview['sample'] => {
    const values = new Map([...content.common, ...own]);
    return {
      name: entry.name,
      address: addressOf(entry),
      subject: content.subject && fillVariables(content.subject, values),
      body: fillVariables(content.body, values),
    };
  };
  return {
    total: recipients.length + repeats,
    sendable: sendable.length,
    duplicates: repeats + count('duplicate'),
    invalid: count('invalid'),
    optedOut: count('opted-out'),
    warning: lengthWarning(plan),
    billed: channel.bill ? sendable.reduce((sum, { billed }) => sum + billed, 0) : null,
    sample: sendable[0] ? sampleOf(sendable[0]) : null,
    problems: unsent.slice(0, PROBLEMS_SHOWN).map(({ entry, reason }) => ({
      place: entry.place,
      name: entry.name,
      address: addressOf(entry),
      reason: reason ?? '',
    })),
    lastSentAt: await lastSentAt(context, plan),
  };
}
