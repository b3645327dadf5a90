import type { Readable } from 'node:stream';
import { fenOf, nameOf, today } from '@qmc/contract';
import type { InputOf, VersionedId } from '@qmc/contract';
import {
  audit,
  invalidField,
  recordsFor,
  Refusal,
  refuseUnreached,
  sendTable,
  takeStep,
} from '@qmc/server-kit';
import type { Call, WriteContext } from '@qmc/server-kit';
import { writeTable } from '@qmc/spreadsheet';
import type { Cell, OutputColumn } from '@qmc/spreadsheet';
import { invoice, PAY_FORMS, reimbursement } from '../../contract';
import type { Reimbursement, reimbursementSteps } from '../../contract';
import { announced } from '../steps';
import { invoicesOn } from './contents';
import { earlierListing } from './earlier-lists';
import { accountOf } from './latest-form';
import { paidWith, refuseObstructed } from './obstacles';
import { mayRepeatLostPayment, refuseUnreconciled } from './restore-gap';
import { tell } from './tell';

const COLUMNS: OutputColumn[] = [
  { header: '报销单号', kind: 'code', width: 16 },
  { header: '付款公司', kind: 'text', width: 28 },
  { header: '收款户名', kind: 'text', width: 14 },
  { header: '开户银行', kind: 'text', width: 28 },
  { header: '收款账号', kind: 'code', width: 26 },
  { header: '应付金额', kind: 'number', width: 14 },
  { header: '用途', kind: 'text', width: 36 },
  { header: '提示', kind: 'text', width: 36 },
];

/** Marks each form as listed, so that a second list, or a rejection, cannot lead to a second payment unnoticed. */
async function listPayments(context: WriteContext, records: VersionedId[]): Promise<Cell[][]> {
  await refuseUnreconciled(context);
  const rows: Cell[][] = [];
  for (const form of await recordsFor(context, reimbursement, 'list', records)) {
    await refuseUnreached(context, reimbursement, PAY_FORMS, form);
    await refuseObstructed(context, form, '付款', paidWith(records));
    const invoices = await invoicesOn(context, form.id);
    const earlier =
      (await earlierListing(context, form, invoices)) ??
      (await mayRepeatLostPayment(context, form, invoices));
    // Also one with nothing to pay, since the others may rely on its 红字 invoices.
    await takeStep(context, reimbursement, 'list', form, { listedOn: form.listedOn ?? today() });
    if (fenOf(form.payable) === 0) continue;
    rows.push([
      form.number,
      form.labels.companyId ?? null,
      form.payeeName,
      form.payeeBank,
      await accountOf(context, form.id),
      { number: Number(form.payable) },
      form.purpose,
      earlier ?? null,
    ]);
  }
  if (rows.length === 0) throw new Refusal(409, '所选报销单的应付金额是 0，不用交给银行，请直接登记付款');
  const summary = `导出 ${rows.length} 张报销单的付款清单，含未遮挡的收款账号`;
  await audit(context, { action: 'export-unmasked', resource: reimbursement.name, summary });
  return rows;
}

export async function sendPaymentList(call: Call, records: VersionedId[]): Promise<Readable> {
  const rows = await announced(listPayments)(records, call);
  const name = '付款清单';
  return sendTable(call.reply, name, 'xlsx', writeTable('xlsx', { name, columns: COLUMNS, rows: [rows] }));
}

export async function bookPayment(
  context: WriteContext,
  form: Reimbursement,
  paidOn: string,
  voucherNumber?: string | null,
): Promise<void> {
  if (paidOn < (form.submittedOn ?? ''))
    throw invalidField(
      'paidOn',
      `付款日期不能早于${nameOf(reimbursement, form)}的提交日期 ${String(form.submittedOn)}`,
    );
  await takeStep(context, reimbursement, 'pay', form, {
    paidOn,
    voucherNumber,
    note: voucherNumber && `凭证号 ${voucherNumber}`,
  });
  for (const each of await invoicesOn(context, form.id))
    await takeStep(context, invoice, 'pay', each, { paidOn, note: form.number });
  await tell(context, form.claimantId, form, 'success', '已付款');
}

export async function pay(
  context: WriteContext,
  { records, paidOn, voucherNumber }: InputOf<typeof reimbursementSteps.pay>,
): Promise<{ count: number }> {
  await refuseUnreconciled(context);
  const forms = await recordsFor(context, reimbursement, 'pay', records);
  for (const form of forms) {
    await refuseUnreached(context, reimbursement, PAY_FORMS, form);
    // A listed form may have been paid at the bank already, and the books must be able to say so.
    if (form.listedOn === null) await refuseObstructed(context, form, '付款', paidWith(records));
    await bookPayment(context, form, paidOn ?? today(), voucherNumber);
  }
  return { count: forms.length };
}
