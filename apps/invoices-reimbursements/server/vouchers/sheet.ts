import type { Readable } from 'node:stream';
import { fenOf, formatFen } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { countRecords, listRecords } from '@qmc/records/server';
import { audit, invalidField, Refusal, sendTable } from '@qmc/server-kit';
import type { Call, Context } from '@qmc/server-kit';
import { writeTable } from '@qmc/spreadsheet';
import type { Cell, OutputColumn } from '@qmc/spreadsheet';
import { MAX_VOUCHERS, reimbursement } from '../../contract';
import type { Reimbursement, exportVouchers } from '../../contract';
import { tablesOf } from '../tables';
import { readAccounts } from './accounts';
import { postingsOf } from './postings';
import type { Claim } from './postings';

const COLUMNS: OutputColumn[] = [
  { header: '公司', kind: 'text', width: 24 },
  { header: '日期', kind: 'code', width: 12 },
  { header: '报销单号', kind: 'code', width: 16 },
  { header: '凭证号', kind: 'code', width: 12 },
  { header: '摘要', kind: 'text', width: 36 },
  { header: '科目编码', kind: 'code', width: 14 },
  { header: '科目名称', kind: 'text', width: 24 },
  { header: '借方金额', kind: 'number', width: 14 },
  { header: '贷方金额', kind: 'number', width: 14 },
  { header: '部门', kind: 'text', width: 14 },
  { header: '项目编码', kind: 'code', width: 12 },
  { header: '项目', kind: 'text', width: 20 },
  { header: '报销人', kind: 'text', width: 10 },
  { header: '附单据数', kind: 'number', width: 10 },
];

async function paidIn(context: Context, paidOn: { from: string; to: string }): Promise<Reimbursement[]> {
  if (paidOn.to < paidOn.from) throw invalidField('to', '结束日期不能早于开始日期');
  const search = { filters: { status: 'paid', paidOn } };
  const count = await countRecords(context, reimbursement, search);
  if (count === 0) throw new Refusal(422, '这段时间没有已付款的报销单');
  if (count > MAX_VOUCHERS)
    throw new Refusal(422, `这段时间有 ${count} 张报销单，一次最多导出 ${MAX_VOUCHERS} 张，请缩短时间`);
  return (
    await listRecords(context, reimbursement, {
      ...search,
      sort: [{ field: 'paidOn', order: 'asc' }],
      size: MAX_VOUCHERS,
    })
  ).content;
}

async function rowsOf(context: Context, forms: readonly Reimbursement[]): Promise<Cell[][]> {
  const tables = tablesOf(context);
  const accounts = new Map((await readAccounts(context)).map((each) => [each.key, each]));
  const projects = await tables.selectFrom('expenseProject').select(['id', 'code']).execute();
  const invoices = await tables
    .selectFrom('claimedInvoice')
    .innerJoin('invoice', 'invoice.id', 'invoiceId')
    .innerJoin('invoiceType', 'invoiceType.id', 'typeId')
    .select(['claimedInvoice.reimbursementId as formId', 'category', 'gross', 'tax', 'deductible'])
    .where(
      'claimedInvoice.reimbursementId',
      'in',
      forms.map(({ id }) => id),
    )
    .orderBy('invoice.id')
    .execute();
  const onForm = new Map<string, Claim['invoices']>();
  for (const { formId, category, gross, tax, deductible } of invoices)
    onForm.set(formId, [
      ...(onForm.get(formId) ?? []),
      { category, gross, deductibleTax: deductible === 'yes' ? (tax ?? 0) : 0 },
    ]);

  const unmapped = new Set<string>();
  const rows = forms.flatMap((form) => {
    const { labels } = form;
    const claim = {
      invoices: onForm.get(form.id) ?? [],
      allowances: fenOf(form.allowanceTotal),
      amount: fenOf(form.amount),
      advance: fenOf(form.advance),
    };
    return postingsOf(claim, Boolean(accounts.get('tax')?.code)).map(({ key, side, fen }): Cell[] => {
      const { label = key, code = null, name = null } = accounts.get(key) ?? {};
      if (!code) unmapped.add(label);
      const yuan = { number: Number(formatFen(fen)) };
      return [
        labels.companyId ?? null,
        form.paidOn,
        form.number,
        form.voucherNumber,
        form.purpose,
        code,
        name,
        side === 'debit' ? yuan : null,
        side === 'credit' ? yuan : null,
        labels.departmentId ?? null,
        projects.find(({ id }) => id === form.projectId)?.code ?? null,
        labels.projectId ?? null,
        labels.claimantId ?? null,
        { number: claim.invoices.length },
      ];
    });
  });
  if (unmapped.size > 0) throw new Refusal(422, `${[...unmapped].join('、')}还没有科目编码，请先填写`);
  return rows;
}

export async function sendVouchers(period: InputOf<typeof exportVouchers>, call: Call): Promise<Readable> {
  const forms = await paidIn(call, period);
  const rows = await rowsOf(call, forms);
  const summary = `导出 ${period.from} 至 ${period.to} 付款的 ${forms.length} 张报销单的记账凭证`;
  await call.write((context) => audit(context, { action: 'export', resource: reimbursement.name, summary }));
  const name = '记账凭证';
  return sendTable(call.reply, name, 'xlsx', writeTable('xlsx', { name, columns: COLUMNS, rows: [rows] }));
}
