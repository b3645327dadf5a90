import { fenOf, formatFen } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import { applyAction, getRecords } from '@qmc/records/server';
import { Refusal, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { invoice } from '../../contract';
import type { Allowance, Invoice, Reimbursement } from '../../contract';
import { tablesOf } from '../tables';

export async function invoiceIdsOn(context: Context, ...formIds: string[]): Promise<string[]> {
  const rows = await tablesOf(context)
    .selectFrom('claimedInvoice')
    .select('invoiceId')
    .where('reimbursementId', 'in', ['', ...formIds])
    .orderBy('invoiceId')
    .execute();
  return rows.map(({ invoiceId }) => invoiceId);
}

/** For a caller who may read the form, and so its invoices too. */
export async function invoicesOn(context: Context, ...formIds: string[]): Promise<Invoice[]> {
  return getRecords(withAllRights(context), invoice, await invoiceIdsOn(context, ...formIds));
}

export async function allowancesOn(context: Context, formId: string): Promise<Allowance[]> {
  const rows = await tablesOf(context)
    .selectFrom('allowance')
    .select(['name', 'amount'])
    .where('reimbursementId', '=', formId)
    .orderBy('position')
    .execute();
  return rows.map(({ name, amount }) => ({ name, amount: formatFen(amount) }));
}

export async function setAllowances(
  context: WriteContext,
  reimbursementId: string,
  allowances: readonly Allowance[],
): Promise<void> {
  const tables = tablesOf(context);
  await tables.deleteFrom('allowance').where('reimbursementId', '=', reimbursementId).execute();
  const rows = allowances.map(({ name, amount }, position) => ({
    reimbursementId,
    position,
    name,
    amount: fenOf(amount),
  }));
  if (rows.length > 0) await tables.insertInto('allowance').values(rows).execute();
}

function obstacleTo(form: Reimbursement, each: Invoice): string | undefined {
  if (each.claimantId !== form.claimantId) return '不是报销人自己的';
  if (each.reimbursementId === null && each.status !== 'approved')
    return `现为“${String(each.labels.status)}”，审核通过后才能报销`;
  if (each.reimbursementId !== null && each.reimbursementId !== form.id)
    return `已在报销单“${String(each.labels.reimbursementId)}”中`;
  return each.companyId === form.companyId
    ? undefined
    : `记在“${String(each.labels.companyId)}”，与报销单不是同一家公司`;
}

async function release(
  context: WriteContext,
  form: Reimbursement,
  invoices: readonly Invoice[],
): Promise<void> {
  for (const each of invoices.filter(({ reimbursementId }) => reimbursementId === form.id))
    await applyAction(context, invoice, 'release', each, { reimbursementId: null, note: form.number });
}

/** Makes these the form's invoices, and frees those that it no longer has. */
export async function setInvoices(
  context: WriteContext,
  form: Reimbursement,
  invoices: readonly Invoice[],
): Promise<void> {
  const tables = tablesOf(context);
  const held = await invoicesOn(context, form.id);
  const dropped = held.filter(({ id }) => !invoices.some((each) => each.id === id));
  await release(context, form, dropped);
  await tables.deleteFrom('claimedInvoice').where('reimbursementId', '=', form.id).execute();
  for (const each of invoices) {
    const obstacle = obstacleTo(form, each);
    if (obstacle) {
      const message = nameOf(invoice, each) + obstacle;
      throw new Refusal(409, message, { fields: [{ field: 'invoiceIds', message }] });
    }
    await tables
      .insertInto('claimedInvoice')
      .values({ reimbursementId: form.id, invoiceId: each.id, live: 1 })
      .execute();
    if (each.reimbursementId === null)
      await applyAction(context, invoice, 'claim', each, { reimbursementId: form.id, note: form.number });
  }
}

/** For a form on its way to the recycle bin: it remembers its invoices, but no longer holds them. */
export async function freeInvoices(context: WriteContext, form: Reimbursement): Promise<void> {
  await release(context, form, await invoicesOn(context, form.id));
  await tablesOf(context)
    .updateTable('claimedInvoice')
    .set({ live: 0 })
    .where('reimbursementId', '=', form.id)
    .execute();
}
