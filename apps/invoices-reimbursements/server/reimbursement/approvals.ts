import { today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { applyAction, tellHolders } from '@qmc/records/server';
import type { ActionPage, RawChanges } from '@qmc/records/server';
import { Refusal, systemActor } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { APPROVE_FORMS, ENDORSE_FORMS, PAY_FORMS, reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';
import { possibleApprovers } from '../department/approvers';
import type { Approver } from '../department/approvers';
import { tablesOf } from '../tables';
import { newsOf, tell } from './tell';

const APPROVALS = ['endorse', 'approve', 'ratify'];

export interface Approvals {
  /** Who has approved the form since it was last handed to its department. */
  givers: (form: Reimbursement) => string[];
  /** Today's deputy of this approver, unless the form is the deputy's own or has their approval already. */
  deputyOf: (form: Reimbursement, approverId: string | null) => Approver | undefined;
}

export async function loadApprovals(context: Context, forms: readonly Reimbursement[]): Promise<Approvals> {
  const tables = tablesOf(context);
  const steps = await tables
    .selectFrom('recordHistory')
    .select(['recordId', 'action', 'actorId', 'changes'])
    .where('resource', '=', reimbursement.name)
    .where('recordId', 'in', ['', ...forms.map(({ id }) => id)])
    .where('action', 'in', ['submit', 'reassign', 'escalate', ...APPROVALS])
    .orderBy('version')
    .execute();
  const given = new Map<string, string[]>();
  for (const { recordId, action, actorId, changes } of steps) {
    const [, status] = (JSON.parse(changes) as RawChanges).status ?? [];
    const earlier = given.get(recordId) ?? [];
    if (APPROVALS.includes(action)) given.set(recordId, [...earlier, String(actorId)]);
    else if (action === 'submit' || status === 'submitted') given.set(recordId, []);
    // Sent back to finance, whose approval is then given anew.
    else if (action === 'escalate' && status === 'endorsed') given.set(recordId, earlier.slice(0, -1));
  }
  const absences = await tables
    .selectFrom('absence')
    .selectAll()
    .where('from', '<=', today())
    .where('to', '>=', today())
    .execute();
  const possible = absences.length > 0 ? await possibleApprovers(context) : undefined;

  const givers: Approvals['givers'] = ({ id }) => given.get(id) ?? [];
  return {
    givers,
    deputyOf(form, approverId) {
      const deputy = possible?.get(
        absences.find(({ accountId }) => accountId === approverId)?.deputyId ?? '',
      );
      return deputy && deputy.id !== form.claimantId && !givers(form).includes(deputy.id)
        ? deputy
        : undefined;
    },
  };
}

/** The one person for whom a form waits, at the two stages that have one. */
export function awaited(form: Reimbursement): { id: string | null; name: string } | undefined {
  if (form.status !== 'submitted' && form.status !== 'escalated') return undefined;
  const field = form.status === 'submitted' ? 'approverId' : 'leaderId';
  return { id: form[field], name: String(form.labels[field]) };
}

export async function isAwaited(
  page: ActionPage<typeof reimbursement>,
  form: Reimbursement,
): Promise<boolean> {
  const { actor, load } = page;
  const approver = awaited(form);
  if (!approver || !actor.grants.has(ENDORSE_FORMS)) return false;
  if (approver.id === actor.id) return true;
  // The form still names a deputy for up to an hour after their last day.
  return (
    form.deputyId === actor.id && (await load(loadApprovals)).deputyOf(form, approver.id)?.id === actor.id
  );
}

export async function refusalOfSecond(
  { actor, load }: ActionPage<typeof reimbursement>,
  form: Reimbursement,
): Promise<Refusal | undefined> {
  return (await load(loadApprovals)).givers(form).includes(String(actor.id))
    ? new Refusal(403, `${nameOf(reimbursement, form)}您已经审批过一次，这一步须由其他人审批`)
    : undefined;
}

/** The trail names a deputy as the one who acted, so the note names for whom. */
export function noteOf(
  { actor }: Context,
  form: Reimbursement,
  comment: string | null | undefined,
): string | null {
  const approver = awaited(form);
  const isDeputy = approver && approver.id !== actor.id && form.deputyId === actor.id;
  return [isDeputy && `代${approver.name}审批`, comment].filter(Boolean).join('；') || null;
}

/** Brings a form's deputy up to date, and tells a new one. */
export async function followDeputy(context: WriteContext, form: Reimbursement): Promise<Reimbursement> {
  const approver = awaited(form);
  if (!approver) return form;
  const deputy = (await loadApprovals(context, [form])).deputyOf(form, approver.id);
  if ((deputy?.id ?? null) === form.deputyId) return form;
  // Whoever has happened to cause it has not named the deputy.
  const system = { ...context, actor: systemActor(context.catalog) };
  const note = deputy
    ? `${approver.name}委托${deputy.name}代为审批`
    : `${String(form.labels.deputyId)}不再代为审批`;
  const changed = await applyAction(system, reimbursement, 'delegate', form, {
    deputyId: deputy?.id ?? null,
    note,
  });
  await tell(system, deputy?.id ?? null, changed, 'info', '等待您代为审批');
  return changed;
}

/** Tells whoever a form has just come to wait for. */
export async function tellNext(context: WriteContext, form: Reimbursement): Promise<void> {
  const approver = awaited(form);
  if (approver) {
    await tell(context, approver.id, form, 'info', '等待您审批');
    await followDeputy(context, form);
  } else if (form.status === 'endorsed') {
    const givers = (await loadApprovals(context, [form])).givers(form);
    await tellHolders(context, APPROVE_FORMS, form, newsOf(form, '等待财务审批'), [
      form.claimantId,
      ...givers,
    ]);
  } else {
    await tell(context, form.claimantId, form, 'success', '已批准，等待付款');
    await tellHolders(context, PAY_FORMS, form, newsOf(form, '等待付款'));
  }
}
