import { fenOf, nameOf, today } from '@qmc/contract';
import type { Values, VersionedId } from '@qmc/contract';
import {
  getRecords,
  invalidField,
  isReached,
  lockGuard,
  recordsFor,
  Refusal,
  refuseUnreached,
  takeStep,
} from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import { APPROVE_FORMS, ENDORSE_FORMS, PAY_FORMS, reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';
import { loadApprovers, possibleApprovers, unfitApprover } from '../department/approvers';
import type { Approver } from '../department/approvers';
import { refuseOwn } from '../steps';
import { tablesOf } from '../tables';
import { invoiceIdsOn } from './contents';
import { refuseObstructed } from './obstacles';
import { tell } from './tell';

interface Batch {
  records: VersionedId[];
  reason?: string | null;
}

type Counted = Promise<{ count: number }>;

function asClaimant({ actor }: Context, form: Reimbursement, verb: string): void {
  if (form.claimantId !== actor.id)
    throw new Refusal(403, `${nameOf(reimbursement, form)}只能由报销人${verb}`);
}

function isApprover({ actor }: Context, form: Reimbursement): boolean {
  return form.status === 'submitted' && form.approverId === actor.id && actor.grants.has(ENDORSE_FORMS);
}

async function asFinance(context: Context, form: Reimbursement): Promise<void> {
  refuseOwn(context, reimbursement, form);
  await refuseUnreached(context, reimbursement, APPROVE_FORMS, form);
}

/** With no approver, the form goes straight to finance. */
async function handOver(
  context: WriteContext,
  verb: 'submit' | 'reassign',
  form: Reimbursement,
  approver: Approver | undefined,
  { note, ...values }: Partial<Values<typeof reimbursement>> & { note?: string | null },
): Promise<void> {
  const to = approver ? `交${approver.name}审批` : '部门及其上级没有可用的审批人，交财务审批';
  const handed = await takeStep(context, reimbursement, verb, form, {
    ...values,
    status: approver ? 'submitted' : 'endorsed',
    approverId: approver?.id ?? null,
    note: note ? `${note}；${to}` : to,
  });
  await tell(context, handed.approverId, handed, 'info', '等待您审批');
}

export async function submit(context: WriteContext, { records }: Batch): Counted {
  const forms = await recordsFor(context, reimbursement, 'submit', records);
  const approvers = await loadApprovers(context);
  for (const form of forms) {
    asClaimant(context, form, '提交');
    if (fenOf(form.allowanceTotal) === 0 && (await invoiceIdsOn(context, form.id)).length === 0)
      throw new Refusal(409, `${nameOf(reimbursement, form)}还没有发票或补助，不能提交`);
    await refuseObstructed(context, form, '提交');
    const approver = approvers.nearest(form.departmentId, form.claimantId);
    if (!approver && !approvers.maySkip(form.departmentId, form.claimantId))
      throw new Refusal(
        409,
        `${nameOf(reimbursement, form)}不能提交：“${String(form.labels.departmentId)}”没有审批人。请改选自己的部门，或请财务在“部门管理”中为它指定审批人`,
      );
    await handOver(context, 'submit', form, approver, {
      submittedOn: today(),
      reason: null,
    });
  }
  return { count: forms.length };
}

export async function withdraw(context: WriteContext, { records }: Batch): Counted {
  const forms = await recordsFor(context, reimbursement, 'withdraw', records);
  for (const form of forms) {
    asClaimant(context, form, '撤回');
    await takeStep(context, reimbursement, 'withdraw', form, { approverId: null, submittedOn: null });
  }
  return { count: forms.length };
}

export async function endorse(context: WriteContext, { records, reason }: Batch): Counted {
  const forms = await recordsFor(context, reimbursement, 'endorse', records);
  for (const form of forms) {
    refuseOwn(context, reimbursement, form);
    if (!isApprover(context, form))
      throw new Refusal(403, `${nameOf(reimbursement, form)}应由${String(form.labels.approverId)}审批`);
    await takeStep(context, reimbursement, 'endorse', form, { note: reason });
  }
  return { count: forms.length };
}

export async function approve(context: WriteContext, { records, reason }: Batch): Counted {
  const forms = await recordsFor(context, reimbursement, 'approve', records);
  for (const form of forms) {
    await asFinance(context, form);
    await refuseObstructed(context, form, '批准');
    await takeStep(context, reimbursement, 'approve', form, { note: reason });
    await tell(context, form.claimantId, form, 'success', '已批准，等待付款');
  }
  return { count: forms.length };
}

/** Once a form is on a payment list, only a cashier knows whether the money has left. */
async function asRejecter(context: Context, form: Reimbursement): Promise<void> {
  refuseOwn(context, reimbursement, form);
  if (isApprover(context, form)) return;
  if (form.status === 'approved' && (await isReached(context, reimbursement, PAY_FORMS, form.id))) return;
  if (form.listedOn !== null)
    throw new Refusal(403, `${nameOf(reimbursement, form)}已导出付款清单，只能由出纳确认未付款后驳回`);
  await asFinance(context, form);
}

export async function reject(context: WriteContext, { records, reason }: Batch): Counted {
  const forms = await recordsFor(context, reimbursement, 'reject', records);
  for (const form of forms) {
    await asRejecter(context, form);
    const rejected = await takeStep(context, reimbursement, 'reject', form, {
      reason,
      note: reason,
      listedOn: null,
    });
    await tell(context, form.claimantId, rejected, 'warning', '被驳回');
  }
  return { count: forms.length };
}

export async function reassign(
  context: WriteContext,
  { records, reason, approverId }: Batch & { approverId?: string | null },
): Counted {
  const forms = await recordsFor(context, reimbursement, 'reassign', records);
  const approvers = await loadApprovers(context);
  const chosen = approverId ? (await possibleApprovers(context)).get(approverId) : undefined;
  if (approverId && !chosen) throw unfitApprover();
  for (const form of forms) {
    await asFinance(context, form);
    if (chosen?.id === form.claimantId) throw invalidField('approverId', '不能改派给报销人本人');
    await handOver(
      context,
      'reassign',
      form,
      chosen ?? approvers.nearest(form.departmentId, form.claimantId),
      {
        note: reason,
      },
    );
  }
  return { count: forms.length };
}

/** Passes on the forms whose approver has been disabled, or has lost the right, since they were submitted. */
export function rerouteStranded(system: Handle): Promise<void> {
  return system.write(async (context) => {
    await lockGuard(context, reimbursement);
    const stranded = await tablesOf(context)
      .selectFrom('reimbursement')
      .select('id')
      .where('status', '=', 'submitted')
      .where('approverId', 'not in', ['', ...(await possibleApprovers(context)).keys()])
      .execute();
    const approvers = await loadApprovers(context);
    for (const form of await getRecords(
      context,
      reimbursement,
      stranded.map(({ id }) => id),
    ))
      await handOver(context, 'reassign', form, approvers.nearest(form.departmentId, form.claimantId), {
        note: `${String(form.labels.approverId)}已不能审批`,
      });
  });
}
