import { invalidField } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { CHANNELS, fillVariables, MAX_VARIABLE_LENGTH, variablesOf } from '../../../contract';
import type { Binding } from '../../../contract';
import { MAX_STORED_LENGTH, oneLine } from '../entry';
import type { Entry } from '../entry';
import type { Gathered } from '../audience/gather';
import type { Channel, Content } from '../channel';

type Pairs = [variable: string, value: string][];

/** With the values that are the same for everybody. */
export type StoredContent = Content & {
  common: Pairs;
  /** Another domain wrote it from facts that change. */
  perishes?: true;
};

export interface Planned {
  entry: Entry;
  outcome: 'pending' | 'invalid' | 'opted-out' | 'duplicate';
  /** Why it gets nothing. */
  reason: string | null;
  own: Pairs;
  billed: number;
}

/** What a send would do. The preview shows it and the send stores it, so they cannot disagree. */
export interface Plan {
  channel: Channel;
  content: StoredContent;
  origins: string;
  recipients: Planned[];
  /** Entries that only repeat another, and so are not among the recipients. */
  repeats: number;
}

function bindingsOf({ subject, body }: Content, given: readonly Binding[]): Binding[] {
  return variablesOf(subject, body).map((variable) => {
    const binding = given.find((each) => each.variable === variable);
    if (!binding || (!binding.fact && !oneLine(binding.text)))
      throw invalidField('bindings', `请为变量 \${${variable}} 填写内容或选择来源`);
    return { ...binding, text: oneLine(binding.text) };
  });
}

function planEntry(
  channel: Channel,
  content: StoredContent,
  personal: readonly Binding[],
  entry: Entry,
): Planned {
  const unfit = (reason: string): Planned => ({ entry, outcome: 'invalid', reason, own: [], billed: 0 });
  const { address } = CHANNELS[channel.name];
  if (!entry.valid) return unfit(entry.address ? `不是有效的${address}` : `没有${address}`);
  const facts = new Map(entry.facts);
  const own: Pairs = [];
  for (const { variable, fact = '', text } of personal) {
    const known = facts.get(fact);
    if (known === null) return unfit(`“${fact}”超过 ${MAX_VARIABLE_LENGTH} 个字`);
    const value = known === undefined || known === '' ? text : known;
    if (!value) return unfit(`没有“${fact}”，变量 \${${variable}} 无内容可填`);
    own.push([variable, value]);
  }
  const billed = channel.bill?.(fillVariables(content.body, new Map([...content.common, ...own]))) ?? 0;
  return typeof billed === 'string'
    ? unfit(billed)
    : { entry, outcome: 'pending', reason: null, own, billed };
}

/** Each recipient is stored with their own copy of a fallback, and of a fact for each variable that takes it. */
function checkStoredLength(all: readonly Planned[]): void {
  let length = 0;
  for (const { own } of all) for (const [, value] of own) length += value.length;
  if (length > MAX_STORED_LENGTH)
    throw invalidField('bindings', '各收件人的变量内容加起来太多，请缩短内容或分几次发送');
}

/** Of several entries with one address, the first that can be sent to counts, and the others are named. */
export async function planDispatch(
  context: Context,
  channel: Channel,
  given: Content,
  { entries, origins, distinct }: Gathered,
  bindings: readonly Binding[] = [],
): Promise<Plan> {
  const bound = bindingsOf(given, bindings);
  const personal = bound.filter(({ fact }) => fact);
  const common = bound.flatMap(({ variable, fact, text = '' }): Pairs => (fact ? [] : [[variable, text]]));
  const content = { ...given, common };
  const addresses = entries.flatMap(({ valid, address }) => (valid ? [address] : []));
  const optedOut = await channel.optedOut?.(context, [...new Set(addresses)]);
  const all = entries.map((entry): Planned =>
    entry.valid && optedOut?.has(entry.address)
      ? { entry, outcome: 'opted-out', reason: '已退订', own: [], billed: 0 }
      : planEntry(channel, content, personal, entry),
  );
  checkStoredLength(all);
  if (distinct) return { channel, content, origins, recipients: all, repeats: 0 };
  const keyOf = ({ entry }: Planned): unknown =>
    entry.valid ? entry.address : entry.record ? `${entry.record.source} ${entry.record.id}` : entry;
  const chosen = new Map<unknown, Planned>();
  for (const planned of all) {
    const earlier = chosen.get(keyOf(planned));
    if (!earlier || (earlier.outcome === 'invalid' && planned.outcome === 'pending'))
      chosen.set(keyOf(planned), planned);
  }
  const whoIs = ({ entry, own }: Planned): string => JSON.stringify([entry.address, entry.name, own]);
  const seen = new Set([...chosen.values()].map(whoIs));
  const leftOut = all.flatMap((planned): Planned[] => {
    const { entry } = planned;
    const kept = chosen.get(keyOf(planned));
    const isBare = !entry.name && entry.facts.every(([, value]) => !value);
    if (kept?.outcome !== 'pending' || isBare || seen.has(whoIs(planned))) return [];
    seen.add(whoIs(planned));
    const reason = `${CHANNELS[channel.name].address}相同，只发给${kept.entry.name ? `“${kept.entry.name}”` : kept.entry.place}`;
    return [{ entry, outcome: 'duplicate', reason, own: [], billed: 0 }];
  });
  const recipients = [...chosen.values(), ...leftOut];
  return { channel, content, origins, recipients, repeats: all.length - recipients.length };
}

export function sendableOf({ recipients }: Plan): Planned[] {
  return recipients.filter(({ outcome }) => outcome === 'pending');
}
