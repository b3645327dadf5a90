import { permissionOf, valueOf } from '@qmc/records/contract';
import {
  addRecord,
  deleteRecords,
  getRecord,
  listRecords,
  lockGuard,
  recordRoutes,
  restoreRecords,
  updateRecord,
  updateRecords,
} from '@qmc/records/server';
import { audit, Refusal, route, scopeOf, withAllRights, writeRoute, writeSetting } from '@qmc/server-kit';
import type { Route, WriteContext } from '@qmc/server-kit';
import {
  billYear,
  dues,
  duesApi,
  duesPaymentApi,
  duesRate,
  duesRateApi,
  policyFields,
  previewBills,
  selectDuesPolicy,
  selectDuesTotals,
  updateDuesPolicy,
} from '../../contract';
import type { Bill, DuesPolicy } from '../../contract';
import { billEveryone, previewBilling } from './billing';
import { followBills } from './entries';
import { addPayment, checkReceipt } from './payments';
import { POLICY_SETTING, readDuesPolicy } from './policy';
import { updateStandings } from './standing';
import { duesTables } from './tables';
import { readTotals } from './totals';

async function followed(context: WriteContext, { id, memberId }: Bill, typed: Partial<Bill>): Promise<Bill> {
  await checkReceipt(context, memberId, typed.receiptNumber);
  await followBills(context, [id]);
  return getRecord(withAllRights(context), dues, id);
}

async function followedAll<Reply>(
  context: WriteContext,
  ids: readonly string[],
  reply: Reply,
): Promise<Reply> {
  await followBills(context, ids);
  return reply;
}

async function savePolicy(context: WriteContext, policy: DuesPolicy): Promise<void> {
  if (!scopeOf(context.actor, permissionOf(duesRate, 'update')).all)
    throw new Refusal(403, '缴费规则适用于全部会员，须由数据范围是全部的同事设置');
  await lockGuard(context, dues);
  const before = await readDuesPolicy(context);
  await writeSetting(context.db, POLICY_SETTING, JSON.stringify(policy));
  if (before.unpaidYears !== policy.unpaidYears) {
    const owing = await duesTables(context)
      .selectFrom('member')
      .select('id')
      .where('balance', '>', 0)
      .execute();
    await updateStandings(
      context,
      owing.map(({ id }) => id),
    );
  }
  const changed = Object.entries(policyFields).flatMap(([name, { label }]) =>
    valueOf(before, name) === valueOf(policy, name)
      ? []
      : `${label}：${String(valueOf(policy, name) ?? '无')}`,
  );
  await audit(context, {
    action: 'update',
    resource: duesRate.name,
    summary: ['修改缴费规则', ...changed].join('；'),
  });
}

export const duesRoutes: Route[] = [
  ...recordRoutes(duesApi, [
    // Earlier years are often imported after this one is billed.
    route(duesApi.selectList, (query, call) =>
      listRecords(call, dues, {
        ...query,
        sort: query.sort?.length ? query.sort : [{ field: 'year', order: 'desc' }],
      }),
    ),
    writeRoute(duesApi.add, async (context, values) =>
      followed(context, await addRecord(context, dues, values), values),
    ),
    writeRoute(duesApi.update, async (context, update) =>
      followed(context, await updateRecord(context, dues, update), update),
    ),
    writeRoute(duesApi.updateMany, async (context, batch) =>
      followedAll(
        context,
        batch.records.map(({ id }) => id),
        await updateRecords(context, dues, batch),
      ),
    ),
    writeRoute(duesApi.delete, async (context, { ids }) =>
      followedAll(context, ids, await deleteRecords(context, dues, ids)),
    ),
    writeRoute(duesApi.restore, async (context, { ids }) =>
      followedAll(context, ids, await restoreRecords(context, dues, ids)),
    ),
  ]),
  route(previewBills, (billing, call) => previewBilling(call, billing)),
  route(billYear, (billing, call) => billEveryone(call, billing)),
  route(selectDuesTotals, ({ year }, call) => readTotals(call, year)),
  ...recordRoutes(duesPaymentApi, [writeRoute(duesPaymentApi.add, addPayment)]),
  ...recordRoutes(duesRateApi),
  route(selectDuesPolicy, (_input, call) => readDuesPolicy(call)),
  writeRoute(updateDuesPolicy, savePolicy),
];
