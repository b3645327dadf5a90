import type { Readable } from 'node:stream';
import { fenOf, today } from '@qmc/contract';
import { nameOf } from '@qmc/records/contract';
import type { ActionTargets } from '@qmc/records/contract';
import { applyAction, obstacle, runAction } from '@qmc/records/server';
import type { ActionPage, ActionRule } from '@qmc/records/server';
import { audit, invalidField, sendTable } from '@qmc/server-kit';
import type { Call, WriteContext, Refusal } from '@qmc/server-kit';
import { writeTable } from '@qmc/spreadsheet';
import type { Cell, OutputColumn } from '@qmc/spreadsheet';
import { invoice, reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';
import { invoicesOn } from './contents';
import { earlierListing } from './earlier-lists';
import { accountOf } from './latest-form';
import { paidWith, refusalToGoOn } from './obstacles';
import { mayRepeatLostPayment, refusalWhileHeld } from './restore-gap';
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

async function mayPay(
  page: ActionPage<typeof reimbursement>,
  form: Reimbursement,
): Promise<Refusal | undefined> {
  return (await page.load(refusalWhileHeld)) ?? refusalToGoOn(page, form, '付款', paidWith(page.together));
}

/** Marks each form as listed, so that a second list, or a rejection, cannot lead to a second payment unnoticed. */
export const exportPayments: ActionRule<typeof reimbursement, 'exportPayments'> = {
  may: async (page, form) =>
    (await mayPay(page, form)) ??
    obstacle(
      page.together.every(({ payable }) => fenOf(payable) === 0) &&
        '所选报销单的应付金额是 0，不用交给银行，请直接登记付款',
    ),
  async run(context, { record: form }): Promise<Cell[][]> {
    const invoices = await invoicesOn(context, form.id);
    const earlier =
      (await earlierListing(context, form, invoices)) ??
      (await mayRepeatLostPayment(context, form, invoices));
    // Also one with nothing to pay, since the others may rely on its 红字 invoices.
    await applyAction(context, reimbursement, 'list', form, { listedOn: form.listedOn ?? today() });
    if (fenOf(form.payable) === 0) return [];
    const payee = [form.payeeName, form.payeeBank, await accountOf(context, form.id)];
    return [
      [
        form.number,
        form.labels.companyId ?? null,
        ...payee,
        { number: Number(form.payable) },
        form.purpose,
        earlier ?? null,
      ],
    ];
  },
};

export async function sendPaymentList(targets: ActionTargets, call: Call): Promise<Readable> {
  const rows = await call.write(async (context) => {
    const listed = (await runAction(context, reimbursement, 'exportPayments', targets)).flat() as Cell[][];
    const summary = `导出 ${listed.length} 张报销单的付款清单，含未遮挡的收款账号`;
    await audit(context, { action: 'export-unmasked', resource: reimbursement.name, summary });
    return listed;
  });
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
  await applyAction(context, reimbursement, 'pay', form, {
    paidOn,
    voucherNumber,
    note: voucherNumber && `凭证号 ${voucherNumber}`,
  });
  for (const each of await invoicesOn(context, form.id))
    await applyAction(context, invoice, 'pay', each, { paidOn, note: form.number });
  await tell(context, form.claimantId, form, 'success', '已付款');
}

export const pay: ActionRule<typeof reimbursement, 'pay'> = {
  // A listed form may have been paid at the bank already, and the books must be able to say so.
  may: (page, form) => (form.listedOn === null ? mayPay(page, form) : page.load(refusalWhileHeld)),
  run: (context, { record, input: { paidOn, voucherNumber } }) =>
    bookPayment(context, record, paidOn ?? today(), voucherNumber),
};
