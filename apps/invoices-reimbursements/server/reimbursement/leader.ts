import { fenOf, formatFen, groupYuan } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { obstacle } from '@qmc/records/server';
import type { ActionValues, RecordGuard } from '@qmc/records/server';
import { invalidField, notify, readSetting, writeSetting } from '@qmc/server-kit';
import type { Context, Refusal, WriteContext } from '@qmc/server-kit';
import { company, reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';
import { possibleApprovers, unfitApprover } from '../department/approvers';
import { FINANCE_LOCK } from '../finance-rules';
import { tablesOf } from '../tables';

export interface Leader {
  id: string;
  /** Undefined if they have been disabled, or have lost the right. */
  name: string | undefined;
}

/** The leader whose approval each form's company requires for its amount. */
export async function loadLeaders(context: Context): Promise<(form: Reimbursement) => Leader | undefined> {
  const companies = await tablesOf(context)
    .selectFrom('company')
    .select(['id', 'leaderId', 'leaderAbove'])
    .where('leaderId', 'is not', null)
    .execute();
  const possible = companies.length > 0 ? await possibleApprovers(context) : undefined;
  return ({ companyId, amount }) => {
    const { leaderId, leaderAbove } = companies.find(({ id }) => id === companyId) ?? {};
    return leaderId && fenOf(amount) > (leaderAbove ?? -1)
      ? { id: leaderId, name: possible?.get(leaderId)?.name }
      : undefined;
  };
}

export function lacksLeader(form: Reimbursement, leader: Leader | undefined): Refusal | undefined {
  return obstacle(
    leader &&
      !leader.name &&
      `${nameOf(reimbursement, form)}须经领导审批，但审批领导已停用或没有权限，请先在“公司管理”中更换`,
  );
}

/** Where a form goes after finance. Nobody approves their own, or twice, so such a leader is passed over. */
export function stepAfterFinance(
  form: Reimbursement,
  leader: Leader | undefined,
  givers: readonly (string | null)[],
): ActionValues<typeof reimbursement> {
  const done = { status: 'approved', leaderId: null } as const;
  if (!leader) return done;
  if (leader.id === form.claimantId) return { ...done, note: '审批领导是报销人本人，不再交其审批' };
  if (givers.includes(leader.id))
    return { ...done, note: `审批领导${String(leader.name)}已审批过，不再重复` };
  return { status: 'escalated', leaderId: leader.id, deputyId: null, note: `交${String(leader.name)}审批` };
}

const LAST_SEEN = 'reimbursement.leaders';

/** Finance keeps the settings by which it is checked, so a leader hears of each change, however it was made. */
export async function tellLeadersOfChanges(context: WriteContext): Promise<void> {
  const companies = await tablesOf(context)
    .selectFrom('company')
    .select(['id', 'name', 'leaderId', 'leaderAbove'])
    .where('leaderId', 'is not', null)
    .orderBy('id')
    .execute();
  const seen = (await readSetting(context.db, LAST_SEEN)) ?? '[]';
  if (seen === JSON.stringify(companies)) return;
  await writeSetting(context.db, LAST_SEEN, JSON.stringify(companies));
  for (const { id, name, leaderId, leaderAbove } of JSON.parse(seen) as typeof companies) {
    const now = companies.find((each) => each.id === id);
    if (now?.leaderId === leaderId && now.leaderAbove === leaderAbove) continue;
    const body =
      now?.leaderId === leaderId
        ? `报销金额超过 ${groupYuan(formatFen(now.leaderAbove ?? 0))} 元的交您审批。`
        : '新的报销单不再交您审批。';
    await notify(context, [String(leaderId)], {
      level: 'warning',
      title: `“${name}”的领导审批设置已被修改`,
      body,
    });
  }
}

export const companyGuard: RecordGuard = {
  type: company,
  lock: FINANCE_LOCK,
  async load(context) {
    const approvers = await possibleApprovers(context);
    return ({ before, after: { leaderId, leaderAbove } }) => {
      if (!leaderId && typeof leaderAbove === 'string')
        return invalidField('leaderId', '填了领导审批起点，请同时选择审批领导');
      const isNew = typeof leaderId === 'string' && leaderId !== before?.leaderId;
      return isNew && !approvers.has(leaderId) ? unfitApprover('leaderId') : undefined;
    };
  },
};
