import { nameOf } from '@qmc/records/contract';
import { deleteRecords, findRecord, getRecord, lockGuard, restoreRecords } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { reimbursement, sumsOf } from '../../contract';
import { freeInvoices, invoiceIdsOn, invoicesOn, setInvoices } from './contents';
import { refusalToChange } from './guard';

export async function deleteForms(context: WriteContext, ids: readonly string[]): Promise<{ count: number }> {
  await lockGuard(context, reimbursement);
  for (const id of ids) {
    const form = await findRecord(context, reimbursement, { id });
    if (!form || form.deletedAt) continue;
    const refusal = refusalToChange(context.actor, form, '删除');
    if (refusal) throw refusal;
    await freeInvoices(context, form);
  }
  return deleteRecords(context, reimbursement, ids);
}

/** A form comes back only with all its invoices, as they were. */
export async function restoreForms(
  context: WriteContext,
  ids: readonly string[],
): Promise<{ count: number }> {
  const restored = await restoreRecords(context, reimbursement, ids);
  for (const id of ids) {
    const form = await getRecord(context, reimbursement, id);
    const invoices = await invoicesOn(context, id);
    const isWhole = invoices.length === (await invoiceIdsOn(context, id)).length;
    const cannot = (cause: string): Refusal =>
      new Refusal(409, `${nameOf(reimbursement, form)}不能恢复：${cause}`);
    await setInvoices(context, form, invoices).catch((error: unknown) => {
      throw error instanceof Refusal ? cannot(error.message) : error;
    });
    if (!isWhole || sumsOf({ invoices, allowances: [] }).invoiceTotal !== (form.invoiceTotal ?? '0.00'))
      throw cannot('其中的发票已被修改或删除');
  }
  return restored;
}
