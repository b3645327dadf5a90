import { contactSources, readContacts } from '@qmc/records/server';
import type { Contact, ContactSource } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { MAX_RECIPIENTS, NAME_FACT, PERSON_FACT } from '../../../contract';
import type { Audience, RecipientGroup } from '../../../contract';
import type { Channel } from '../channel';
import { checkCount, entriesOf, factValue, invalid, lineEntry } from '../entry';
import type { Entry } from '../entry';
import { checkGuessing } from './guessing';
import { keptList } from './kept-lists';

export interface Gathered {
  entries: Entry[];
  /** Where they came from, in a few words. */
  origins: string;
  /** Each entry has a message of its own, so two with one address are no duplicates. */
  distinct?: boolean;
}

/** The source that a search names, if the actor may view it and the search is one that it offers. */
export function sourceOf(context: Context, { source: name, filters = {} }: RecipientGroup): ContactSource {
  const source = contactSources(context).find(({ type }) => type.name === name);
  if (!source) throw new Refusal(403, '您没有查看这类收件人的权限');
  const stray = Object.keys(filters).find((field) => !Object.hasOwn(source.groups, field));
  if (stray !== undefined) throw invalidField('filters', `不能按 ${stray} 选择${source.type.label}`);
  return source;
}

export function contactEntry(channel: Channel, { type }: ContactSource, contact: Contact): Entry {
  const stored = contact[channel.field] ?? '';
  const [written, second] = channel.readLine(stored);
  const isWhole = written?.valid && !second && written.address === stored.toLowerCase();
  return {
    ...(isWhole ? written : invalid(stored)),
    name: contact.name,
    place: type.label,
    facts: [
      [NAME_FACT, factValue(contact.name)],
      [PERSON_FACT, factValue(contact.person ?? '')],
    ],
    record: { source: type.name, id: contact.id },
  };
}

async function groupEntries(context: Context, channel: Channel, group: RecipientGroup): Promise<Entry[]> {
  const source = sourceOf(context, group);
  const contacts = await readContacts(context, source, group, {
    limit: MAX_RECIPIENTS + 1,
    role: 'main',
    by: channel.field,
  });
  return contacts.map((contact) => contactEntry(channel, source, contact));
}

function typedEntries(channel: Channel, typed: string): Entry[] {
  return entriesOf(typed.split(/\r\n|[\r\n\u2028\u2029]/), (line, index) =>
    channel.readLine(line).map((written) => lineEntry(written, `输入的第 ${index + 1} 行`)),
  );
}

/** Everybody whom an audience names, as far as the actor may see them. */
export async function gather(context: Context, channel: Channel, audience: Audience): Promise<Gathered> {
  const { groups = [], typed = '', listId } = audience;
  const chosen = groups.map((group) => [sourceOf(context, group), group] as const);
  const list = listId === undefined ? undefined : await keptList(context, channel, listId);
  const written = typedEntries(channel, typed);
  if (channel.sensitive) await checkGuessing(context, chosen, list !== undefined || written.length > 0);
  let entries = [...(list?.entries ?? []), ...written];
  checkCount(entries.length);
  for (const group of groups) {
    entries = entries.concat(await groupEntries(context, channel, group));
    checkCount(entries.length);
  }
  const origins = [
    ...new Set(chosen.map(([{ type }]) => type.label)),
    ...(list ? [list.fileName] : []),
    ...(written.length > 0 ? ['手工输入'] : []),
  ];
  return { entries, origins: origins.join('、') };
}
