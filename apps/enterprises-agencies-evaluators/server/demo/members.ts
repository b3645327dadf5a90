import { addDays, today } from '@qmc/contract';
import type { RecordOf } from '@qmc/records/contract';
import { addRecord, getRecord, listRecords, runAction } from '@qmc/records/server';
import { findAccount, writeSetting } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { branch, contactPerson, dues, duesRate, followUp, member } from '../../contract';
import type { enterprise } from '../../contract';
import { keepReceipts } from '../bank/lines';
import { billMembers } from '../dues/billing';
import { enter } from '../dues/payments';
import { POLICY_SETTING, readDuesPolicy, thisYear } from '../dues/policy';
import { invented, pick } from './invented';

const BRANCHES = [
  ['示例装备制造分会', 'chapter'],
  ['示例现代服务分会', 'chapter'],
  ['示例可靠性专业委员会', 'professional'],
  ['示例标准化工作委员会', 'working'],
] as const;
const TIERS = [
  ['member', '2000.00'],
  ['director', '5000.00'],
  ['member', '2000.00'],
  ['standing-director', '10000.00'],
] as const;
const APPLICANTS = 2;
// By member: the years back that are unpaid. The first has not paid for the charter's two.
const UNPAID_YEARS: Record<number, number[]> = { 1: [1, 2], 3: [1], 8: [1] };
const PAID_IN_PART = 5;
const WAIVED = 6;
const WITHDRAWN = 4;

async function payBills(context: WriteContext, memberId: string, i: number): Promise<void> {
  const { joinedOn } = await getRecord(context, member, memberId);
  for (const bill of (await listRecords(context, dues, { filters: { memberId } })).content) {
    const back = thisYear() - bill.year;
    if (UNPAID_YEARS[i]?.includes(back) ?? false) continue;
    // This year, only some have paid so far.
    if (back === 0 && (i in UNPAID_YEARS || i % 3 === 1)) continue;
    const [, paidOn] = [String(joinedOn), addDays(`${bill.year}-01-01`, 5 * i), today()].sort();
    if (i === WAIVED && back === 0) await enter(context, bill, 'waive', { remark: '示例理事会同意减免' });
    else
      await enter(context, bill, 'pay', {
        amount: i === PAID_IN_PART && back === 0 ? '2000.00' : null,
        paidOn,
        receiptNumber: `SL-SJ-${bill.year}${101 + i}`,
      });
  }
}

/** What waits for the clerk and the cashier. */
async function addDemoWork(
  context: WriteContext,
  memberId: string,
  units: readonly { name: string }[],
): Promise<void> {
  const clerk = await findAccount(context.db, { login: 'clerk' });
  await addRecord(context, followUp, {
    memberId,
    happenedOn: invented.day(-7),
    note: '电话催缴，对方答复一周内请示后回复',
    ownerId: clerk?.id,
    nextOn: today(),
  });
  const receipts = [
    [units[7]?.name, 1_000_000, '会费'],
    [units[10]?.name, 100_000, '会费'],
    ['示例培训学员', 80_000, '培训费'],
  ] as const;
  await keepReceipts(
    context,
    receipts.map(([payer = null, amount, memo], i) => ({
      receivedOn: today(),
      payer,
      amount,
      memo,
      serial: `SL${9001 + i}`,
    })),
  );
}

export async function addDemoMembers(
  context: WriteContext,
  units: readonly RecordOf<typeof enterprise>[],
): Promise<void> {
  const branches = [];
  for (const [i, [name, kind]] of BRANCHES.entries()) {
    const term = { termFrom: invented.day(-500 - i * 90), termTo: invented.day(1325 - i * 90) };
    const people = { head: invented.fullName(40 + i), secretary: invented.fullName(50 + i) };
    branches.push(
      await addRecord(context, branch, { name, kind, ...people, ...term, hostUnit: '示例质量研究院' }),
    );
  }
  const first = thisYear() - 2;
  for (const [tier, amount] of new Map(TIERS))
    await addRecord(context, duesRate, { tier, year: first, amount, remark: '示例会员大会决议' });
  const policy = {
    ...(await readDuesPolicy(context)),
    issuer: '示例质量协会',
    account: '户名：示例质量协会\n开户行：示例银行样板路支行\n账号：0000 0000 0000 0000',
  };
  await writeSetting(context.db, POLICY_SETTING, JSON.stringify(policy));
  const admitted = [];
  for (const [i, unit] of units.entries()) {
    const isAdmitted = i < units.length - APPLICANTS;
    const { id } = await addRecord(context, member, {
      name: unit.name,
      kind: 'unit',
      number: isAdmitted ? `SL-HY-${1001 + i}` : null,
      tier: pick(TIERS, i)[0],
      branchId: pick(branches, i).id,
      enterpriseId: unit.id,
      region: unit.region,
      contact: unit.contact,
      mobile: invented.mobile(300 + i),
    });
    if (!isAdmitted) continue;
    await runAction(context, member, 'admit', { ids: [id], joinedOn: invented.day(-1220 + i * 80) });
    if (i % 3 === 0)
      await addRecord(context, contactPerson, {
        enterpriseId: unit.id,
        name: invented.fullName(20 + i),
        roles: i % 2 ? 'quality' : 'finance',
        mobile: invented.mobile(500 + i),
        email: `desk${i + 1}@example.com`,
      });
    admitted.push(id);
  }
  for (const year of [first, first + 1]) await billMembers(context, { year }, admitted);
  for (const [i, id] of admitted.entries()) await payBills(context, id, i);
  await runAction(context, member, 'withdraw', {
    ids: admitted.slice(WITHDRAWN, WITHDRAWN + 1),
    leftOn: invented.day(-20),
    reason: '企业业务调整',
  });
  const { id: personId } = await addRecord(context, member, {
    name: invented.fullName(79),
    kind: 'person',
    tier: 'member',
  });
  await runAction(context, member, 'admit', { ids: [personId] });
  await addDemoWork(context, String(admitted[1]), units);
}
