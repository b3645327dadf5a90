import { formatDate, today } from '@qmc/contract';
import { messengerOf } from '@qmc/notices-banners/services';
import type { Letter, Mailing, MessageTemplate } from '@qmc/notices-banners/services';
import { contactSources, readContacts } from '@qmc/records/server';
import type { Contact } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { certificate, REMINDER_KINDS } from '../../contract';
import type { ReminderChannel, ReminderDraft, ReminderFact, ReminderKind } from '../../contract';
import { candidatesOf } from './candidates';
import type { Candidate } from './candidates';
import { wordingOf } from './wording';
import type { Worded } from './wording';

const HOLDERS = certificate.fields.enterpriseId.to;

/** What a draft comes to. The preview shows it and the send queues it, so they cannot disagree. */
export interface Composed extends Worded {
  candidates: Candidate[];
  templates: MessageTemplate[];
  mailing: Mailing;
  /** The certificates that each letter names. */
  named: Candidate[][];
}

async function holdersOf(
  context: Context,
  due: readonly Candidate[],
  channel: ReminderChannel,
): Promise<Map<string, Contact>> {
  const source = contactSources(context).find(({ type }) => type.name === HOLDERS);
  if (!source) throw new Refusal(403, '发送提醒要用到企业的联系方式，您没有“查看企业”的权限');
  const ids = [...new Set(due.map(({ enterpriseId }) => enterpriseId))];
  const contacts = await readContacts(
    context,
    source,
    { ids },
    { limit: ids.length, role: 'quality', by: channel === 'mail' ? 'email' : 'mobile' },
  );
  return new Map(contacts.map((contact) => [contact.id, contact]));
}

function letterOf(kind: ReminderKind, contact: Contact, named: readonly Candidate[], sender: string): Letter {
  const dateOf = ({ dueOn }: Candidate): string => formatDate(String(dueOn), 'YYYY年MM月DD日');
  const all = (read: (each: Candidate) => string): string => named.map(read).join('、');
  const facts: Record<ReminderFact, string | string[]> = {
    企业名称: contact.name,
    联系人: contact.person ?? contact.name,
    证书编号: all(({ number }) => number),
    日期: all(dateOf),
    认证方案: all(({ scheme }) => scheme),
    等级: all(({ level }) => level),
    发证机构: [...new Set(named.map(({ issuer }) => issuer ?? sender))].join('、'),
    证书清单: named.map((each) => {
      const late = String(each.dueOn) < today() ? '（已逾期）' : '';
      return `${each.scheme}（${each.level}），证书编号 ${each.number}，${REMINDER_KINDS[kind].dateLabel} ${dateOf(each)}${late}`;
    }),
  };
  return { contact, facts };
}

export async function compose(context: Context, draft: ReminderDraft, dueDays?: number): Promise<Composed> {
  const { kind, channel } = draft;
  const templates = await messengerOf(context).templates(context, channel);
  const worded = wordingOf(draft, templates);
  const candidates = await candidatesOf(context, draft, dueDays);
  const due = candidates.filter(({ obstacle }) => obstacle === null);
  const holders = await holdersOf(context, due, channel);
  const groups = new Map<string, { contact: Contact; named: Candidate[] }>();
  for (const each of due) {
    const contact = holders.get(each.enterpriseId);
    if (!contact) continue;
    // A provider's template has room for one certificate.
    const key = channel === 'mail' ? each.enterpriseId : each.certificateId;
    groups.set(key, { contact, named: [...(groups.get(key)?.named ?? []), each] });
  }
  const { name: sender } = await context.db
    .selectFrom('unit')
    .select('name')
    .where('id', '=', context.actor.unitId)
    .executeTakeFirstOrThrow();
  const mailing = {
    channel,
    source: HOLDERS,
    origin: '持证企业',
    wording: worded.wording,
    // So that the recipients can be checked while a variable is still empty.
    bindings: worded.bindings.map(({ variable, fact, text = '' }) =>
      fact ? { variable, fact } : { variable, text: text.trim() || '＿＿' },
    ),
    letters: [...groups.values()].map(({ contact, named }) => letterOf(kind, contact, named, sender)),
  };
  return { ...worded, candidates, templates, mailing, named: [...groups.values()].map(({ named }) => named) };
}
