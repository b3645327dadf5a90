import { today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { actionRules, applyAction, isInScope, obstacle, outOfScope } from '@qmc/records/server';
import type { ActionPage, ActionRule, ActionValues } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { APPROVE_FORMS, PAY_FORMS, reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';
import { loadApprovers, possibleApprovers, unfitApprover } from '../department/approvers';
import type { Approver, Approvers } from '../department/approvers';
import { refusalOfOwn } from '../finance-rules';
import { awaited, isAwaited, loadApprovals, noteOf, refusalOfSecond, tellNext } from './approvals';
import { lacksLeader, loadLeaders, stepAfterFinance } from './leader';
import { refusalToGoOn } from './obstacles';
import { exportPayments, pay } from './payments';
import { tell } from './tell';

function refusalOfOthers({ actor }: Context, form: Reimbursement, verb: string): Refusal | undefined {
  return form.claimantId === actor.id
    ? undefined
    : new Refusal(403, `${nameOf(reimbursement, form)}只能由报销人${verb}`);
}

/** Once a form is on a payment list, only a cashier knows whether the money has left. */
async function refusalToReject(
  context: ActionPage<typeof reimbursement>,
  form: Reimbursement,
): Promise<Refusal | undefined> {
  if (await isAwaited(context, form)) return undefined;
  if (form.status === 'approved' && isInScope(context.actor, PAY_FORMS, form)) return undefined;
  if (form.listedOn !== null)
    return new Refusal(403, `${nameOf(reimbursement, form)}已导出付款清单，只能由出纳确认未付款后驳回`);
  return isInScope(context.actor, APPROVE_FORMS, form)
    ? undefined
    : outOfScope(context, reimbursement, APPROVE_FORMS, form);
}

async function refusalUnlessAwaited(
  page: ActionPage<typeof reimbursement>,
  form: Reimbursement,
): Promise<Refusal | undefined> {
  return (
    refusalOfOwn(page, reimbursement, form) ??
    ((await isAwaited(page, form))
      ? refusalOfSecond(page, form)
      : new Refusal(403, `${nameOf(reimbursement, form)}应由${String(awaited(form)?.name)}审批`))
  );
}

function lacksApprover({ nearest, maySkip }: Approvers, form: Reimbursement): Refusal | undefined {
  return obstacle(
    !nearest(form.departmentId, form.claimantId) &&
      !maySkip(form.departmentId, form.claimantId) &&
      `${nameOf(reimbursement, form)}不能提交：“${String(form.labels.departmentId)}”没有审批人。请改选自己的部门，或请财务在“部门管理”中为它指定审批人`,
  );
}

/** To the chosen approver, or else the department's. With none, the form goes straight to finance. */
export async function handOver(
  context: WriteContext,
  verb: 'submit' | 'reassign',
  form: Reimbursement,
  { note, ...values }: ActionValues<typeof reimbursement>,
  chosen?: Approver,
): Promise<void> {
  const approver = chosen ?? (await loadApprovers(context)).nearest(form.departmentId, form.claimantId);
  const to = approver ? `交${approver.name}审批` : '部门及其上级没有可用的审批人，交财务审批';
  const handed = await applyAction(context, reimbursement, verb, form, {
    ...values,
    status: approver ? 'submitted' : 'endorsed',
    approverId: approver?.id ?? null,
    leaderId: null,
    deputyId: null,
    note: note ? `${note}；${to}` : to,
  });
  await tellNext(context, handed);
}

const approveAsAwaited: ActionRule<typeof reimbursement, 'endorse' | 'ratify'>['run'] = async (
  context,
  { record, input, save },
) => tellNext(context, await save({ note: noteOf(context, record, input.reason) }));

export const reimbursementActions = actionRules(reimbursement, {
  submit: {
    may: async (page, form) =>
      refusalOfOthers(page, form, '提交') ??
      (await refusalToGoOn(page, form, '提交')) ??
      lacksApprover(await page.load(loadApprovers), form),
    run: (context, { record }) => handOver(context, 'submit', record, { submittedOn: today(), reason: null }),
  },
  withdraw: {
    may: (page, form) => refusalOfOthers(page, form, '撤回'),
    run: (_context, { save }) =>
      save({ approverId: null, leaderId: null, deputyId: null, submittedOn: null }),
  },
  endorse: { may: refusalUnlessAwaited, run: approveAsAwaited },
  approve: {
    may: async (page, form) =>
      refusalOfOwn(page, reimbursement, form) ??
      (await refusalOfSecond(page, form)) ??
      (await refusalToGoOn(page, form, '批准')) ??
      lacksLeader(form, (await page.load(loadLeaders))(form)),
    async run(context, { record, input: { reason }, save }) {
      const givers = [...(await loadApprovals(context, [record])).givers(record), context.actor.id];
      const { note, ...next } = stepAfterFinance(record, (await loadLeaders(context))(record), givers);
      await tellNext(
        context,
        await save({ ...next, note: [reason, note].filter(Boolean).join('；') || null }),
      );
    },
  },
  ratify: {
    may: async (page, form) => (await refusalUnlessAwaited(page, form)) ?? refusalToGoOn(page, form, '核准'),
    run: approveAsAwaited,
  },
  exportPayments,
  pay,
  reassign: {
    may: (page, form) => refusalOfOwn(page, reimbursement, form),
    async run(context, { record, input: { approverId, reason } }) {
      const chosen = approverId ? (await possibleApprovers(context)).get(approverId) : undefined;
      if (approverId && !chosen) throw unfitApprover();
      if (chosen?.id === record.claimantId) throw invalidField('approverId', '不能改派给报销人本人');
      await handOver(context, 'reassign', record, { note: reason }, chosen);
    },
  },
  reject: {
    may: (page, form) => refusalOfOwn(page, reimbursement, form) ?? refusalToReject(page, form),
    run: async (context, { record, input: { reason }, save }) =>
      tell(
        context,
        record.claimantId,
        await save({ reason, listedOn: null, note: noteOf(context, record, reason) }),
        'warning',
        '被驳回',
      ),
  },
});
