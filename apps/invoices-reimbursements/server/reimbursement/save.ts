import { fenOf } from '@qmc/contract';
import type { Change, InputOf } from '@qmc/contract';
import { addRecord, changeRecord, findRecord, getRecord, getRecords, lockGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { expenseProject, invoice, reimbursement, sumProblem, sumsOf } from '../../contract';
import type { Allowance, Invoice, Reimbursement, reimbursementApi, Sums } from '../../contract';
import { companyOf } from '../department/company-of';
import { allowancesOn, invoicesOn, setAllowances, setInvoices } from './contents';
import { refusalToChange } from './guard';
import { latestForm } from './latest-form';
import { nextNumber } from './next-number';

const OTHER_PAYEE = '收款户名或开户银行变了，请填写收款账号';

async function chosenInvoices(context: Context, ids: readonly string[]): Promise<Invoice[]> {
  const invoices = await getRecords(context, invoice, ids);
  if (invoices.length < new Set(ids).size) throw new Refusal(404, '所选的发票不存在或已被删除');
  return invoices;
}

function checkedSums(parts: Parameters<typeof sumsOf>[0]): Sums {
  if (parts.allowances.some(({ amount }) => fenOf(amount) === 0))
    throw invalidField('allowances', '补助金额不能是 0');
  const sums = sumsOf(parts);
  const problem = sumProblem(sums);
  if (problem) throw invalidField(problem.field, problem.message);
  return sums;
}

async function checkProject(context: Context, id: string | null | undefined): Promise<void> {
  const project = id ? await findRecord(context, expenseProject, { id }) : undefined;
  if (project?.status === 'closed')
    throw invalidField('projectId', `“${project.name}”已结项，请改选其他项目，或请财务重新启用`);
}

export async function addForm(
  context: WriteContext,
  { invoiceIds = [], allowances = [], ...given }: InputOf<typeof reimbursementApi.add>,
): Promise<Reimbursement> {
  await lockGuard(context, reimbursement);
  await checkProject(context, given.projectId);
  const last = await latestForm(context, context.actor.id);
  const isSamePayee = last?.payeeName === given.payeeName && last?.payeeBank === given.payeeBank;
  const payeeAccount = given.payeeAccount ?? (isSamePayee ? last?.payeeAccount : null);
  if (!payeeAccount) throw invalidField('payeeAccount', last ? OTHER_PAYEE : '请填写收款账号');
  const invoices = await chosenInvoices(context, invoiceIds);
  const form = await addRecord(context, reimbursement, {
    ...given,
    ...checkedSums({ ...given, invoices, allowances }),
    payeeAccount,
    // Always new, so a repeated request is refused as a change, before it can touch that form's contents.
    number: await nextNumber(context),
    claimantId: context.actor.id,
    companyId: await companyOf(context, given.departmentId ?? ''),
  });
  await setInvoices(context, form, invoices);
  await setAllowances(context, form.id, allowances);
  return form;
}

type Contents = [invoices: readonly Invoice[], allowances: readonly Allowance[]];

/** For the history and the log, which know only a record's own fields. */
function changesBetween(...sides: [before: Contents, after: Contents]): Change[] {
  const [before = [], after = []] = sides.map(([invoices, allowances]) => [
    invoices
      .map(({ number }) => number)
      .sort()
      .join('、') || null,
    allowances.map(({ name, amount }) => `${name} ${amount}`).join('、') || null,
  ]);
  return [
    { field: 'invoiceIds', label: '发票', before: before[0] ?? null, after: after[0] ?? null },
    { field: 'allowances', label: '无票补助', before: before[1] ?? null, after: after[1] ?? null },
  ].filter((change) => change.before !== change.after);
}

export async function updateForm(
  context: WriteContext,
  { invoiceIds, allowances: typed, ...update }: InputOf<typeof reimbursementApi.update>,
): Promise<Reimbursement> {
  await lockGuard(context, reimbursement);
  const before = await getRecord(context, reimbursement, update.id);
  const refusal = refusalToChange(context.actor, before, '修改');
  if (refusal) throw refusal;
  if (update.projectId !== before.projectId) await checkProject(context, update.projectId);
  if (update.payeeAccount === null) throw invalidField('payeeAccount', '请填写收款账号');
  const isOtherPayee = (['payeeName', 'payeeBank'] as const).some(
    (name) => update[name] !== undefined && update[name] !== before[name],
  );
  if (isOtherPayee && update.payeeAccount === undefined) throw invalidField('payeeAccount', OTHER_PAYEE);
  const held: Contents = [await invoicesOn(context, before.id), await allowancesOn(context, before.id)];
  const invoices = invoiceIds ? await chosenInvoices(context, invoiceIds) : held[0];
  const allowances = typed ?? held[1];
  const after = { ...before, ...update };
  const derived = {
    ...checkedSums({ ...after, invoices, allowances }),
    companyId: await companyOf(context, after.departmentId),
  };
  const changes = changesBetween(held, [invoices, allowances]);
  const note = changes.length > 0 ? `调整了${changes.map(({ label }) => label).join('和')}` : null;
  const form = await changeRecord(context, reimbursement, { ...update, ...derived }, note, {
    action: 'update',
    changes,
  });
  await setInvoices(context, form, invoices);
  await setAllowances(context, form.id, allowances);
  return form;
}
