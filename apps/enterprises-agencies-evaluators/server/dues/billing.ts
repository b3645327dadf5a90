import { setImmediate as nextTurn } from 'node:timers/promises';
import { fenOf, formatFen } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import {
  addRecord,
  countRecords,
  findRecord,
  lockGuard,
  reachedBy,
  restoreRecords,
  rowsFound,
  selectOptions,
  updateRecord,
} from '@qmc/records/server';
import type { ComputedFilter, RowOf } from '@qmc/records/server';
import { invalidField, withAllRights } from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { ADMITTED, dues, member, ofYear } from '../../contract';
import type { Billing, previewBills } from '../../contract';
import { followBills } from './entries';
import { readDuesPolicy, thisYear, usualDueDay } from './policy';
import { duesTables } from './tables';

const BILLS_A_WRITE = 50;

/** True for a member who belonged in a year, and still does. */
function owes(year: number | string): RawBuilder<SqlBool> {
  const [first, last] = [`${year}-01-01`, `${year}-12-31`];
  return sql`(member.status in (${sql.join(ADMITTED)}) and coalesce(member.joined_on, ${last}) <= ${last}
    and member.id not in (select member_id from membership_gap where left_on < ${first} and back_on > ${last}))`;
}

function isUnbilled(year: number | string): RawBuilder<SqlBool> {
  return sql`(${owes(year)} and member.id not in (select member_id from dues where year = ${Number(year)} and deleted_at is null))`;
}

export const unbilledFilter: ComputedFilter = {
  type: member,
  name: 'unbilledIn',
  where({ from, to }) {
    const [first, last] = [Number(from ?? to ?? thisYear()), Number(to ?? from ?? thisYear())];
    const years = Array.from({ length: Math.max(0, last - first + 1) }, (_each, index) =>
      isUnbilled(first + index),
    );
    return sql`(${sql.join([sql`1 = 0`, ...years], sql` or `)})`;
  },
};

/** By tier, in fen. */
export async function ratesIn(context: Context, year: number): Promise<Map<string | null, number>> {
  const rates = await duesTables(context)
    .selectFrom('duesRate')
    .select(['tier', 'amount'])
    .where('year', '<=', year)
    .where('deletedAt', 'is', null)
    .orderBy('year')
    .execute();
  return new Map(rates.map(({ tier, amount }) => [tier, amount]));
}

interface Planned extends Pick<RowOf<typeof member>, 'id' | 'name' | 'tier'> {
  /** Null for one who cannot be billed. */
  amount: string | null;
  note: string | null;
}

/** The members without a bill, within the scope in which the actor may add one. */
async function planBills(context: Context, year: number, ids?: readonly string[]): Promise<Planned[]> {
  const { lateJoiners } = await readDuesPolicy(context);
  const rates = await ratesIn(context, year);
  const found = rowsFound(context, member, {})
    .where(isUnbilled(year))
    .where(reachedBy(context.actor, permissionOf(dues, 'add'), member.name));
  const members = await (ids ? found.where('id', 'in', ids) : found)
    .select(['id', 'name', 'tier', 'joinedOn'])
    .orderBy('nameSort')
    .$castTo<RowOf<typeof member>>()
    .execute();
  return members.map(({ joinedOn, ...each }) => {
    const rate = rates.get(each.tier);
    if (rate === undefined)
      return { ...each, amount: null, note: each.tier ? '这个级别还没有会费标准' : '没有填写会员级别' };
    const isHalved = lateJoiners === 'half' && (joinedOn ?? '') > `${year}-06-30`;
    return {
      ...each,
      amount: formatFen(isHalved ? Math.floor(rate / 2) : rate),
      note: isHalved ? '下半年入会，减半' : null,
    };
  });
}

export async function previewBilling(
  context: Context,
  { year, dueOn }: Billing,
): Promise<OutputOf<typeof previewBills>> {
  const planned = await planBills(context, year);
  const tiers = new Map(
    (await selectOptions(context, dues, { field: 'tier', withDisabled: true })).map(({ value, label }) => [
      value,
      label,
    ]),
  );
  return {
    dueOn: dueOn ?? usualDueDay(await readDuesPolicy(context), year),
    total: formatFen(planned.reduce((sum, { amount }) => sum + fenOf(amount), 0)),
    billed: await countRecords(context, dues, { filters: ofYear(year) }),
    rows: planned
      .map((each) => ({ ...each, tier: tiers.get(each.tier ?? '') ?? each.tier }))
      .sort((a, b) => Number(a.amount !== null) - Number(b.amount !== null)),
  };
}

/** Plans again under the lock, so two runs at once bill nobody twice. */
export async function billMembers(
  context: WriteContext,
  { year, dueOn }: Billing,
  memberIds: readonly string[],
): Promise<number> {
  await lockGuard(context, dues);
  const all = withAllRights(context);
  const ids = [];
  for (const { id: memberId, amount, note } of await planBills(context, year, memberIds)) {
    if (amount === null) continue;
    const values = { memberId, year, amount, dueOn: dueOn ?? null, remark: note };
    // A deleted bill keeps its member and year, so it comes back as the new one.
    const deleted = await findRecord(all, dues, { memberId, year });
    if (deleted) {
      // One of an undone import still says what that had paid.
      const unpaid = { paid: 0, waived: 0, paidOn: null, receiptNumber: null };
      await duesTables(context).updateTable('dues').set(unpaid).where('id', '=', deleted.id).execute();
      await restoreRecords(all, dues, [deleted.id]);
    }
    const { id } = deleted
      ? await updateRecord(all, dues, {
          ...values,
          tier: null,
          branchId: null,
          id: deleted.id,
          version: deleted.version + 1,
        })
      : await addRecord(all, dues, values);
    ids.push(id);
  }
  await followBills(context, ids);
  return ids.length;
}

export async function billEveryone(handle: Handle, billing: Billing): Promise<{ count: number }> {
  const planned = await planBills(handle, billing.year);
  if (planned.length > 0 && (await ratesIn(handle, billing.year)).size === 0)
    throw invalidField('year', `还没有 ${billing.year} 年适用的会费标准，请先在“会费标准”中设置`);
  const ids = planned.flatMap(({ id, amount }) => (amount === null ? [] : id));
  let count = 0;
  for (let at = 0; at < ids.length; at += BILLS_A_WRITE) {
    count += await handle.write((context) =>
      billMembers(context, billing, ids.slice(at, at + BILLS_A_WRITE)),
    );
    await nextTurn();
  }
  return { count };
}
