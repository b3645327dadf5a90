import { applyAction, getRecords, lockGuard } from '@qmc/records/server';
import { withAllRights } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';
import { possibleApprovers } from '../department/approvers';
import { tablesOf } from '../tables';
import { handOver } from './actions';
import { awaited, followDeputy, loadApprovals, tellNext } from './approvals';
import { loadLeaders, stepAfterFinance } from './leader';
import type { Leader } from './leader';

/** Follows a change of the company's leader or amount. A leader who cannot act keeps the form, as it must not skip them. */
async function followLeader(
  context: WriteContext,
  form: Reimbursement,
  leader: Leader | undefined,
): Promise<boolean> {
  if (leader && (leader.id === form.leaderId || !leader.name)) return false;
  const next = stepAfterFinance(form, leader, (await loadApprovals(context, [form])).givers(form));
  await tellNext(
    context,
    await applyAction(context, reimbursement, 'escalate', form, {
      note: '按公司现在的设置，不再需要领导审批',
      ...next,
    }),
  );
  return true;
}

/** Has each form that waits for one person wait for whoever that is now. */
export async function reroute(given: WriteContext): Promise<void> {
  const context = withAllRights(given);
  await lockGuard(context, reimbursement);
  const waiting = await tablesOf(context)
    .selectFrom('reimbursement')
    .select('id')
    .where('status', 'in', ['submitted', 'escalated'])
    .execute();
  const forms = await getRecords(
    context,
    reimbursement,
    waiting.map(({ id }) => id),
  );
  const [possible, leaderOf, { deputyOf }] = [
    await possibleApprovers(context),
    await loadLeaders(context),
    await loadApprovals(context, forms),
  ];
  for (const form of forms) {
    if (form.status === 'submitted' && !possible.has(form.approverId ?? '')) {
      await handOver(context, 'reassign', form, { note: `${String(form.labels.approverId)}已不能审批` });
      continue;
    }
    if (form.status === 'escalated' && (await followLeader(context, form, leaderOf(form)))) continue;
    if ((deputyOf(form, awaited(form)?.id ?? null)?.id ?? null) !== form.deputyId)
      await followDeputy(context, form);
  }
}
