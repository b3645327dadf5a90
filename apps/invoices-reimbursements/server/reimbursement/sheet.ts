import { mask, MAX_PAGE_SIZE } from '@qmc/contract';
import type { FieldValue, OutputOf } from '@qmc/contract';
import { getRecord, listRecords, oneWithActions } from '@qmc/records/server';
import type { RawChanges } from '@qmc/records/server';
import { scrubLine } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { APPROVE_FORMS, invoice, reimbursement } from '../../contract';
import type { Invoice, Reimbursement, selectClaimable, selectSheet, Trail } from '../../contract';
import { reviewsOf } from '../invoice/review';
import { loadApprovals } from './approvals';
import { namesAsPaid } from './as-paid';
import { allowancesOn, invoicesOn } from './contents';
import { earlierListing } from './earlier-lists';
import { accountOf, latestForm } from './latest-form';
import { lacksLeader, loadLeaders } from './leader';
import { loadFormObstacles } from './obstacles';
import { mayRepeatLostPayment } from './restore-gap';

const MAX_NOTE_LENGTH = 400;

async function trailOf({ db }: Context, id: string, names: Map<string | null, string>): Promise<Trail> {
  const steps: Record<string, { label: string }> = { add: { label: '创建' }, ...reimbursement.actions };
  const rows = await db
    .selectFrom('recordHistory')
    .leftJoin('account', 'account.id', 'recordHistory.actorId')
    .select(['at', 'actorId', 'account.name as actorName', 'action', 'note', 'changes'])
    .where('resource', '=', reimbursement.name)
    .where('recordId', '=', id)
    .where('action', 'in', Object.keys(steps))
    .orderBy('recordHistory.version')
    .execute();
  const people = await db.selectFrom('account').select(['id', 'name']).execute();
  const held: Partial<Record<string, FieldValue>> = {};
  const principals = rows.map(({ action, actorId, changes }) => {
    const isDeputy = actorId !== null && actorId === held.deputyId && ['endorse', 'ratify'].includes(action);
    const id = isDeputy && held[action === 'endorse' ? 'approverId' : 'leaderId'];
    for (const [field, [, after]] of Object.entries(JSON.parse(changes) as RawChanges)) held[field] = after;
    return id ? (names.get(String(id)) ?? people.find((each) => each.id === id)?.name) : undefined;
  });
  return rows.map(({ actorId, ...row }, index) => ({
    ...row,
    actorName: names.get(actorId) ?? row.actorName,
    onBehalfOf: principals[index] ?? null,
    label: steps[row.action]?.label ?? row.action,
    note: row.note && scrubLine(row.note, MAX_NOTE_LENGTH),
  }));
}

async function warningsOf(
  context: Context,
  form: Reimbursement,
  invoices: readonly Invoice[],
): Promise<string[]> {
  if (form.status === 'paid') return [];
  const last = await latestForm(context, form.claimantId, 'paid');
  return [
    (await loadFormObstacles(context, [form]))(form),
    form.listedOn === null && (await earlierListing(context, form, invoices)),
    await mayRepeatLostPayment(context, form, invoices),
    form.status === 'escalated' && lacksLeader(form, (await loadLeaders(context))(form))?.message,
    form.status === 'endorsed' &&
      context.actor.grants.has(APPROVE_FORMS) &&
      (await loadApprovals(context, [form])).givers(form).includes(String(context.actor.id)) &&
      '您已作过部门审批，财务审批须由其他人来做；也可以“改派”给别的审批人重新审批',
    last && last.payeeAccount !== (await accountOf(context, form.id)) && '收款账号与报销人上次收款的账号不同',
    invoices.some(({ departmentId }) => departmentId !== form.departmentId) &&
      '有发票记在其他部门，与报销单的部门不同',
    form.payeeName !== form.labels.claimantId && '收款户名不是报销人本人',
  ].filter((warning) => typeof warning === 'string');
}

export async function readSheet(context: Context, id: string): Promise<OutputOf<typeof selectSheet>> {
  const form = await oneWithActions(context, reimbursement, await getRecord(context, reimbursement, id));
  const invoices = await invoicesOn(context, id);
  // They were read with all rights, which says nothing of what this reader may do.
  const shown = invoices.map((each) => ({ ...each, allowed: { update: false, delete: false } }));
  const names = await namesAsPaid(context, form);
  for (const field of ['companyId', 'departmentId', 'projectId', 'claimantId'] as const) {
    const name = names.get(form[field]);
    if (name) form.labels[field] = name;
  }
  return {
    form,
    reviews: await reviewsOf(context, shown),
    allowances: await allowancesOn(context, id),
    trail: await trailOf(context, id, names),
    warnings: await warningsOf(context, form, invoices),
  };
}

export async function readClaimable(context: Context): Promise<OutputOf<typeof selectClaimable>> {
  const claimantId = context.actor.id ?? '';
  const { content } = await listRecords(context, invoice, {
    filters: { claimantId, status: 'approved' },
    sort: [{ field: 'issueDate', order: 'asc' }],
    size: 5 * MAX_PAGE_SIZE,
  });
  const last = await latestForm(context, claimantId);
  return {
    invoices: content,
    last: {
      departmentId: last?.departmentId ?? content[0]?.departmentId ?? null,
      payeeName: last?.payeeName ?? null,
      payeeBank: last?.payeeBank ?? null,
      payeeAccount: last?.payeeAccount ? mask(last.payeeAccount) : null,
    },
  };
}
