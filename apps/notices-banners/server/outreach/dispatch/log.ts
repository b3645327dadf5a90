import type { Page } from '@qmc/contract';
import { isInScope, reachedBy } from '@qmc/records/server';
import { foldForSearch, readPage, Refusal, uploadsOf } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { channelPermission, CHANNELS, fillVariables } from '../../../contract';
import type { DispatchDetail, DispatchSearch, DispatchSummary } from '../../../contract';
import type { Channel } from '../channel';
import { outreachTables } from '../tables';
import type { Dispatch } from '../tables';
import type { StoredContent } from './plan';
import { countOutcomes } from './progress';
import { contains, mayIdentify, wholeAddress } from './recipient-search';

export type Logged = Dispatch & {
  createdByName: string | null;
  /** Why its job was given up, if it was. */
  failure: string | null;
};

function fetchLogged(
  context: Context,
  channel: Channel,
  which: RawBuilder<SqlBool>,
  paging: DispatchSearch = {},
): Promise<Page<Logged>> {
  const found = outreachTables(context)
    .selectFrom('dispatch')
    .leftJoin('account', 'account.id', 'dispatch.createdBy')
    .leftJoin('job', 'job.id', 'dispatch.id')
    .selectAll('dispatch')
    .select(['account.name as createdByName', 'job.error as failure'])

    .where('dispatch.channel', '=', channel.name)
    .where(reachedBy(context.actor, channelPermission(channel.name, 'view'), 'dispatch'))
    .where(which)
    .orderBy('dispatch.id', 'desc');
  return readPage(found, paging);
}

export async function getDispatch(context: Context, channel: Channel, id: string): Promise<Logged> {
  const [found] = (await fetchLogged(context, channel, sql`${sql.ref('dispatch.id')} = ${id}`)).content;
  if (!found) throw new Refusal(404, `这次${CHANNELS[channel.name].label}发送的记录不存在`);
  return found;
}

function mayControl({ actor }: Context, dispatch: Dispatch): boolean {
  return isInScope(actor, channelPermission(dispatch.channel, 'send'), dispatch);
}

/** Cancelling, resuming and asking for receipts also need the right to send within the dispatch's unit. */
export async function getControllable(context: Context, channel: Channel, id: string): Promise<Logged> {
  const dispatch = await getDispatch(context, channel, id);
  if (!mayControl(context, dispatch)) throw new Refusal(403, '这次发送不在您可操作的数据范围内');
  return dispatch;
}

async function summaryOf(context: Context, dispatch: Logged): Promise<DispatchSummary> {
  const stranded = dispatch.state === 'sending' && dispatch.failure !== null;
  return {
    ...dispatch,
    ...(stranded && { state: 'paused', obstacle: dispatch.failure }),
    counts: await countOutcomes(context, dispatch.id),
    controllable: mayControl(context, dispatch),
  };
}

function foundBy(context: Context, channel: Channel, keyword: string): RawBuilder<SqlBool> {
  const address = wholeAddress(channel, keyword);
  if (address === undefined) return contains(sql.ref('dispatch.searchText'), foldForSearch(keyword));
  return sql`exists (select 1 from ${sql.table('dispatchRecipient')}
    where ${sql.ref('dispatchRecipient.dispatchId')} = ${sql.ref('dispatch.id')}
    and ${sql.ref('dispatchRecipient.address')} = ${address} and ${mayIdentify(context)})`;
}

export async function listDispatches(
  context: Context,
  channel: Channel,
  search: DispatchSearch,
): Promise<Page<DispatchSummary>> {
  const found = foundBy(context, channel, search.keyword?.trim() ?? '');
  const { content: logged, totalElements } = await fetchLogged(context, channel, found, search);
  const content: DispatchSummary[] = [];
  for (const each of logged) content.push(await summaryOf(context, each));
  return { content, totalElements };
}

export async function dispatchDetail(
  context: Context,
  channel: Channel,
  id: string,
): Promise<DispatchDetail> {
  const dispatch = await getDispatch(context, channel, id);
  const { body, common } = JSON.parse(dispatch.content) as StoredContent;
  const { billed } = await outreachTables(context)
    .selectFrom('dispatchRecipient')
    .select(sql<number>`coalesce(sum(billed), 0)`.as('billed'))
    .where('dispatchId', '=', id)
    .where('outcome', 'in', ['accepted', 'delivered'])
    .executeTakeFirstOrThrow();

  const watch = await outreachTables(context)
    .selectFrom('receiptWatch')
    .select('problem')
    .where('dispatchId', '=', id)
    .executeTakeFirst();
  return {
    ...(await summaryOf(context, dispatch)),
    receiptProblem: watch?.problem ?? null,
    body: fillVariables(body, new Map(common)),
    attachments: await uploadsOf(context, channel.name, id),
    billed: channel.bill ? billed : null,
  };
}
