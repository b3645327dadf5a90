import { today } from '@qmc/contract';
import type { RecordOf } from '@qmc/records/contract';
import { addRecord, runAction } from '@qmc/records/server';
import type { WriteContext } from '@qmc/server-kit';
import { branch, dues, member } from '../../contract';
import type { enterprise } from '../../contract';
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
const IN_ARREARS = [3, 8, 15];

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
  const thisYear = Number(today().slice(0, 4));
  for (const [i, unit] of units.entries()) {
    const [tier, amount] = pick(TIERS, i);
    const admitted = i < units.length - APPLICANTS;
    const joinedOn = invented.day(-830 + i * 54);
    const { id } = await addRecord(context, member, {
      name: unit.name,
      kind: 'unit',
      number: admitted ? `SL-HY-${1001 + i}` : null,
      tier,
      branchId: pick(branches, i).id,
      enterpriseId: unit.id,
      joinedOn: admitted ? joinedOn : null,
      region: unit.region,
      contact: unit.contact,
      mobile: invented.mobile(300 + i),
    });
    if (!admitted) continue;
    await runAction(context, member, 'admit', { ids: [id] });
    const owes = IN_ARREARS.includes(i);
    for (const year of [thisYear - 1, thisYear]) {
      if (year < Number(joinedOn.slice(0, 4))) continue;
      // Each pays on the day of the year on which it joined, or by today.
      const [due] = [`${year}${joinedOn.slice(4).replace('02-29', '02-28')}`, today()].sort();
      const paidOn = owes && year === thisYear ? null : due;
      await addRecord(context, dues, {
        memberId: id,
        year,
        amount,
        paidOn,
        receiptNumber: paidOn && `SL-SJ-${year}${101 + i}`,
      });
    }
    if (owes) await runAction(context, member, 'markArrears', { ids: [id] });
  }
}
