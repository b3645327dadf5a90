import type { Context } from '@qmc/server-kit';
import { company, department, expenseProject, reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';

/** By id, what a paid form's company, department and people were called when it was paid, if renamed since. */
export async function namesAsPaid({ db }: Context, form: Reimbursement): Promise<Map<string | null, string>> {
  if (form.status !== 'paid') return new Map();
  const steps = await db
    .selectFrom('recordHistory')
    .select(['at', 'action', 'actorId'])
    .where('resource', '=', reimbursement.name)
    .where('recordId', '=', form.id)
    .orderBy('version')
    .execute();
  // A refund's form is paid from its start.
  const payment = steps.find(({ action }) => action === 'pay') ?? steps[0];
  if (!payment) return new Map();
  const people = steps.flatMap(({ actorId }) => actorId ?? []);
  const edits = await db
    .selectFrom('recordHistory')
    .select(['recordId', 'changes'])
    .where('resource', 'in', [company.name, department.name, expenseProject.name, 'account'])
    .where('recordId', 'in', [form.companyId, form.departmentId, form.projectId, form.claimantId, ...people])
    .where('at', '>', payment.at)
    // The first renaming comes last, and so stands.
    .orderBy('version', 'desc')
    .execute();
  return new Map(
    edits.flatMap(({ recordId, changes }) => {
      const [before] = (JSON.parse(changes) as { name?: (string | null)[] }).name ?? [];
      return before ? [[recordId, before]] : [];
    }),
  );
}
