import { applyAction, getRecords, lockGuard } from '@qmc/records/server';
import { withAllRights } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';
import { possibleApprovers } from '../department/approvers';
import { tablesOf } from '../tables';
import { handOver } from './actions';
import { awaited, followDeputy, loadApprovals, tellNext } from './approvals';
import { loadLeaders, stepAfterFinance, tellLeadersOfChanges } from './leader';
import type { Leader } from './leader';

/**
 * Hands a form to its company's new leader. A change of the settings never approves one, or finance could release its own
 * forms: it stays with its leader, and goes back to finance only if they cannot act and no leader is required.
 */
async function followLeader(
  context: WriteContext,
  form: Reimbursement,
  leader: Leader | undefined,
  isStranded: boolean,
): Promise<boolean> {
  if (leader && (leader.id === form.leaderId || !leader.name)) return false;
  const next = stepAfterFinance(form, leader, (await loadApprovals(context, [form])).givers(form));
  if (next.status !== 'escalated' && !isStranded) return false;
  const back = {
    status: 'endorsed',
    leaderId: null,
    deputyId: null,
    note: `${String(form.labels.leaderId)}已不能审批，退回财务`,
  } as const;
  await tellNext(
    context,
    await applyAction(context, reimbursement, 'escalate', form, next.status === 'escalated' ? next : back),
  );
  return true;
}

/** Has each form that waits for one person wait for whoever that is now. */
export async function reroute(given: WriteContext): Promise<void> {
  const context = withAllRights(given);
  await lockGuard(context, reimbursement);
  await tellLeadersOfChanges(context);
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
    if (
      form.status === 'escalated' &&
      (await followLeader(context, form, leaderOf(form), !possible.has(form.leaderId ?? '')))
    )
      continue;
    if ((deputyOf(form, awaited(form)?.id ?? null)?.id ?? null) !== form.deputyId)
      await followDeputy(context, form);
  }
}
