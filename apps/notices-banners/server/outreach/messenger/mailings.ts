import { getRecord, rowsFound } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { mailTemplate, smsTemplate, variablesOf } from '../../../contract';
import type { Letter, Mailing, MailingCheck, MessageChannel, MessageTemplate } from '../../../services';
import { checkCount, factValue, oneLine } from '../entry';
import type { Entry } from '../entry';
import { contactEntry, sourceOf } from '../audience/gather';
import { checkGuessing } from '../audience/guessing';
import { shownAddress } from '../audience/shown-address';
import type { Content } from '../channel';
import { planDispatch } from '../dispatch/plan';
import type { Plan } from '../dispatch/plan';
import { previewOf } from '../dispatch/preview';
import { mailChannel } from '../mail/channel';
import { smsChannel } from '../sms/channel';
import { smsContent } from '../sms/content';

export const channels = { mail: mailChannel, sms: smsChannel };

export async function templatesOf(context: Context, channel: MessageChannel): Promise<MessageTemplate[]> {
  const [type, texts] = channel === 'mail' ? [mailTemplate, ['subject', 'body']] : [smsTemplate, ['text']];
  const rows = await rowsFound(context, type, {})
    .select(['id', 'name', ...texts])
    .orderBy('nameSort')
    .execute();
  return rows.map((row) => ({
    id: String(row.id),
    name: String(row.name),
    variables: variablesOf(...texts.map((name) => String(row[name]))),
  }));
}

async function contentOf(context: Context, { channel, wording }: Mailing): Promise<Content> {
  if (!('templateId' in wording)) return wording;
  if (channel === 'sms') return smsContent(context, wording.templateId);
  const { name, subject, body } = await getRecord(context, mailTemplate, wording.templateId);
  return { title: name, subject, body };
}

function factsOf({ facts }: Letter): Entry['facts'] {
  return Object.entries(facts).map(([name, value]) => [
    name,
    typeof value === 'string' ? factValue(value) : value.map((line) => oneLine(line)).join('\n'),
  ]);
}

/** Its recipients stand in the order of the letters. */
export async function planMailing(context: Context, mailing: Mailing): Promise<Plan> {
  const { letters, origin, bindings } = mailing;
  const channel = channels[mailing.channel];
  const group = { source: mailing.source, ids: letters.map(({ contact }) => contact.id) };
  const source = sourceOf(context, group);
  checkCount(letters.length);
  if (channel.sensitive && letters.length > 0) await checkGuessing(context, [[source, group]], false);
  const entries = letters.map((letter) => ({
    ...contactEntry(channel, source, letter.contact),
    facts: factsOf(letter),
  }));
  const content = await contentOf(context, mailing);
  const plan = await planDispatch(
    context,
    channel,
    content,
    { entries, origins: origin, distinct: true },
    bindings,
  );
  return { ...plan, content: { ...plan.content, perishes: true } };
}

export async function checkMailing(context: Context, mailing: Mailing): Promise<MailingCheck> {
  const plan = await planMailing(context, mailing);
  const { sample, billed, warning } = await previewOf(context, plan);
  const letters = plan.recipients.map(({ entry, reason }) => ({
    address: shownAddress(plan.channel, entry.address),
    obstacle: reason,
  }));
  return { letters, sample: sample && { ...sample, warning }, billed };
}
