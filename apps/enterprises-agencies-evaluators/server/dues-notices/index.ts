import type { InputOf, OutputOf } from '@qmc/contract';
import { messengerOf } from '@qmc/notices-banners/services';
import type { Mailing, MessageTemplate } from '@qmc/notices-banners/services';
import { contactSources, readContacts } from '@qmc/records/server';
import type { Contact } from '@qmc/records/server';
import { announce, audit, countRows, DAY, insertMany, Refusal, route, timestamp } from '@qmc/server-kit';
import type { Context, Feature, Handle } from '@qmc/server-kit';
import {
  dues,
  duesNoticeApi,
  member,
  NOTICE_CHANNELS,
  NOTICE_KINDS,
  NOTICE_REPEAT_DAYS,
} from '../../contract';
import type { Demand, NoticeDraft } from '../../contract';
import { readDuesPolicy } from '../dues/policy';
import { duesTables } from '../dues/tables';
import { demandsOf } from './demands';
import { noticesOfBills, pastNotices } from './past';
import { letterOf, wordingOf } from './wording';

/** What a draft comes to. The preview shows it and the send queues it, so they cannot disagree. */
interface Composed {
  mailing: Mailing;
  problem: string | undefined;
  templates: MessageTemplate[];
  /** In the order of the letters. */
  addressed: Demand[];
  repeats: Demand[];
}

async function compose(context: Context, draft: NoticeDraft): Promise<Composed> {
  const { kind, channel, again } = draft;
  const source = contactSources(context).find(({ type }) => type.name === member.name);
  if (!source) throw new Refusal(403, '发送通知要用到会员的联系方式，您没有“查看会员”的权限');
  const demands = await demandsOf(context, draft);
  const billIds = demands.flatMap(({ bills }) => bills.map(({ id }) => id));
  const lately = await pastNotices(context, billIds, timestamp(-NOTICE_REPEAT_DAYS * DAY));
  const told = new Set(
    lately.filter((past) => past.kind === kind && !past.outcome.failed).map(({ duesId }) => duesId),
  );
  const repeats = demands.filter(({ bills }) => bills.every(({ id }) => told.has(id)));
  const ids = demands.map(({ memberId }) => memberId);
  const people = await readContacts(
    context,
    source,
    { ids },
    { limit: ids.length, role: 'finance', by: channel === 'mail' ? 'email' : 'mobile' },
  );
  const contacts = new Map(people.map((contact) => [contact.id, contact]));
  const addressed = demands.filter(
    (each) => contacts.has(each.memberId) && (again === true || !repeats.includes(each)),
  );
  const templates = await messengerOf(context).templates(context, channel);
  const { problem, ...worded } = wordingOf(draft, templates);
  const policy = await readDuesPolicy(context);
  const letters = addressed.map((demand) =>
    letterOf(demand, contacts.get(demand.memberId) as Contact, policy),
  );
  return {
    mailing: { ...worded, channel, source: member.name, origin: '未缴会费的会员', letters },
    problem,
    templates,
    addressed,
    repeats,
  };
}

async function preview(handle: Handle, draft: NoticeDraft): Promise<OutputOf<typeof duesNoticeApi.preview>> {
  const { mailing, problem, templates, addressed, repeats } = await compose(handle, draft);
  const { letters, sample } = await messengerOf(handle).check(handle, mailing);
  const rowOf = ({ memberId: id, name, total }: Demand): { id: string; name: string; total: string } => ({
    id,
    name,
    total,
  });
  const rows = [
    ...addressed.map((demand, index) => ({
      ...rowOf(demand),
      person: mailing.letters[index]?.contact.person ?? null,
      address: null,
      obstacle: null,
      ...letters[index],
    })),
    ...(draft.again ? [] : repeats).map((demand) => ({
      ...rowOf(demand),
      person: null,
      address: null,
      obstacle: `${NOTICE_REPEAT_DAYS} 天内已发送过`,
    })),
  ];
  return {
    obstacle: (await messengerOf(handle).obstacle(handle, draft.channel))?.message ?? problem ?? null,
    templates,
    messages: rows.filter(({ obstacle }) => obstacle === null).length,
    repeats: repeats.length,
    sample: problem ? null : sample,
    rows: rows.sort((a, b) => Number(a.obstacle === null) - Number(b.obstacle === null)),
  };
}

async function send(handle: Handle, request: InputOf<typeof duesNoticeApi.send>): Promise<{ id: string }> {
  const { kind, channel } = request;
  const countSent = (context: Context): Promise<number> =>
    countRows(duesTables(context).selectFrom('duesNotice'));
  const sentBefore = await countSent(handle);
  let addressed: Demand[] = [];
  return messengerOf(handle).send(
    handle,
    request,
    async () => {
      const composed = await compose(handle, request);
      if (composed.problem) throw new Refusal(422, composed.problem);
      ({ addressed } = composed);
      return composed.mailing;
    },
    async (context, sendId, sent) => {
      // Repeats were looked for outside this transaction.
      await context.lock('dues-notices');
      if ((await countSent(context)) !== sentBefore)
        throw new Refusal(409, '刚刚有另一批通知发出，为免重复，请重新核对后再发送');
      const createdAt = timestamp();
      await insertMany(
        context.db,
        'duesNotice',
        addressed.flatMap(({ bills }, letter) =>
          bills.map(({ id: duesId }) => ({ duesId, sendId, letter, kind, channel, createdAt })),
        ),
      );
      await audit(context, {
        action: 'send',
        resource: dues.name,
        summary: `用${NOTICE_CHANNELS[channel]}向 ${sent.length} 个会员发送${NOTICE_KINDS[kind]}`,
      });
      await announce(context, dues.name);
    },
  );
}

export const duesNotices: Feature = {
  timelines: [noticesOfBills],
  routes: [
    route(duesNoticeApi.preview, (draft, call) => preview(call, draft)),
    route(duesNoticeApi.send, (request, call) => send(call, request)),
    route(duesNoticeApi.print, async (chosen, call) => {
      const demands = await demandsOf(call, chosen);
      if (demands.length === 0) throw new Refusal(409, '这些账单都没有未缴的会费');
      const { issuer, account = null } = await readDuesPolicy(call);
      return { issuer, account, demands };
    }),
  ],
};
