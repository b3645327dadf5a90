import { creditCodeCheckCharacter, formatFen, today } from '@qmc/contract';
import { addRecord, runAction } from '@qmc/records/server';
import { actingAs, DAY, FIRST_LOGIN, timestamp } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { company, department, expenseProject, invoice, reimbursement } from '../../contract';
import type { Invoice, Reimbursement } from '../../contract';
import { addInvoice } from '../invoice/save';
import { keepFile } from '../originals/intake';
import { addForm } from '../reimbursement/save';
import { tablesOf } from '../tables';
import { readAccounts, saveAccounts } from '../vouchers/accounts';
import { inventedInvoice, invoiceXml } from './invoice-xml';
import type { InvoiceValues } from './invoice-xml';

type Person = WriteContext & Handle;

// Plainly invented: names say 示例, and codes and numbers have a region that does not exist.
const withCheck = (code: string): string => code + creditCodeCheckCharacter(code);
const BUYER = { buyerName: '示例质量协会', buyerTaxId: withCheck('51990000MJ0000001') };
const EXPENSES = [
  ['travel', '示例酒店管理有限公司', '*住宿服务*住宿费', '赴企业现场评审'],
  ['meeting', '示例会务服务有限公司', '*会展服务*会议费', '质量年会分会场'],
  ['printing', '示例印务有限公司', '*生活服务*印制费', '印制认证证书'],
  ['training', '示例教育科技有限公司', '*非学历教育服务*培训费', '评审员继续教育'],
  ['travel', '示例旅行服务有限公司', '*经纪代理服务*代订机票', '参加标准审查会'],
] as const;
const YUAN = [1280, 3650, 860, 5200, 1740, 420, 2980, 6100, 940, 2260, 1530];
const PAID_FORMS = 12;

const daysAgo = (days: number): string => today(new Date(Date.now() - days * DAY));

async function enter(
  claimant: Person,
  serial: number,
  departmentId: string,
  age: number,
  odd: InvoiceValues = {},
): Promise<Invoice> {
  const [category, sellerName, item, remark] = EXPENSES[serial % EXPENSES.length] ?? EXPENSES[0];
  const values: InvoiceValues = {
    ...BUYER,
    kind: serial % 3 === 0 ? 'special' : 'ordinary',
    number: `2699${String(100_000 + serial * 137).padStart(16, '0')}`,
    issueDate: daysAgo(age),
    sellerName,
    sellerTaxId: withCheck(`91990000MA000090${serial % EXPENSES.length}`),
    net: formatFen(100 * ((YUAN[serial % YUAN.length] ?? 0) + serial)),
    lines: [{ name: item }],
    ...odd,
  };
  const reading = inventedInvoice(values);
  const file = {
    name: `示例发票${serial}.xml`,
    content: invoiceXml(values),
    mediaType: 'application/octet-stream',
    extension: 'xml',
  };
  const { number, issueDate, net, gross, sellerTaxId, buyerName, buyerTaxId } = reading;
  return addInvoice(claimant, {
    ...{ sellerName, sellerTaxId, buyerName, buyerTaxId },
    ...{ number: String(number), issueDate: String(issueDate), net, gross: String(gross) },
    typeId: `digital-${String(reading.kind)}`,
    category,
    departmentId,
    remark,
    originalIds: await keepFile(claimant, { ...file, readings: [reading] }),
  });
}

export async function fillDemo(system: Person): Promise<void> {
  const [admin, claimant, approver, finance, cashier] = [
    await actingAs(system, FIRST_LOGIN),
    await actingAs(system, 'claimant'),
    await actingAs(system, 'approver'),
    await actingAs(system, 'finance'),
    await actingAs(system, 'cashier'),
  ];
  const { id: companyId } = await addRecord(system, company, {
    name: BUYER.buyerName,
    taxId: BUYER.buyerTaxId,
    bankName: '示例银行样板路支行',
    bankAccount: '9900000000000001',
    address: '示例省示例市样板路 1 号',
  });
  const addDepartment = async (
    name: string,
    parentId: string | null,
    approverId: string | null,
  ): Promise<string> => (await addRecord(system, department, { name, companyId, parentId, approverId })).id;
  const certification = await addDepartment('认证部', null, approver.actor.id);
  const east = await addDepartment('华东办事处', certification, null);
  const others = [
    await addDepartment('培训部', null, approver.actor.id),
    await addDepartment('秘书处', null, approver.actor.id),
  ];
  await addDepartment('财务部', null, approver.actor.id);

  const projects: string[] = [];
  for (const [index, name] of ['示例质量年会', '示例标准研究课题'].entries())
    projects.push((await addRecord(system, expenseProject, { name, code: `XM00${index + 1}` })).id);
  const accounts = (await readAccounts(finance)).filter(({ key }) => key !== 'tax');
  await saveAccounts(finance, {
    accounts: accounts.map(({ key, label }, index) => ({
      key,
      code: `99${String(index + 1).padStart(2, '0')}`,
      name: `示例科目：${label}`,
    })),
  });

  /** Takes a new invoice onto a form, and that form through its first steps. */
  async function claim(serial: number, departmentId: string, age: number, steps: number): Promise<void> {
    const owner = departmentId === east ? claimant : admin;
    const waited = steps > 3 ? 3 + (serial % 3) : 0;
    const entered = await enter(owner, serial, departmentId, age + waited + 6);
    await runAction(finance, invoice, 'approve', { records: [entered] });
    const form: Reimbursement = await addForm(owner, {
      purpose: entered.remark ?? '',
      departmentId,
      projectId: projects[serial % 3],
      payeeName: owner === admin ? '管理员' : '示例职员',
      payeeBank: '示例银行样板路支行',
      payeeAccount: '9900000000000002',
      invoiceIds: [entered.id],
      allowances: entered.category === 'travel' ? [{ name: '出差补助（2 天）', amount: '200.00' }] : [],
    });
    const after = (taken: number): { records: Reimbursement[] } => ({
      records: [{ ...form, version: form.version + taken }],
    });
    await runAction(owner, reimbursement, 'submit', after(0));
    const [tables, submittedOn] = [tablesOf(system), daysAgo(age + waited)];
    const year = submittedOn.slice(0, 4);
    const number = today().startsWith(year) ? form.number : `BX${year}-${String(serial).padStart(6, '0')}`;
    await tables
      .updateTable('reimbursement')
      .set({ submittedOn, number })
      .where('id', '=', form.id)
      .execute();
    if (steps > 1) await runAction(approver, reimbursement, 'endorse', after(1));
    if (steps > 2) await runAction(finance, reimbursement, 'approve', after(2));
    if (steps > 3)
      await runAction(cashier, reimbursement, 'pay', {
        ...after(3),
        paidOn: daysAgo(age),
        voucherNumber: `付-${serial}`,
      });
    // Submitted with the second version, and then a step a day until it is paid.
    for (let taken = 0; taken <= steps; taken += 1) {
      const before = taken < 2 ? waited : Math.min(waited, steps - taken);
      await tables
        .updateTable('recordHistory')
        .set({ at: timestamp(-(age + before) * DAY) })
        .where((row) => row.and({ recordId: form.id, version: form.version + taken }))
        .execute();
    }
  }
  for (let i = 1; i <= PAID_FORMS; i += 1) await claim(i, others[i % 4] ?? east, (PAID_FORMS - i) * 29, 4);
  // The bells would otherwise be full of a year's news.
  await system.db.deleteFrom('notification').execute();
  for (const steps of [3, 2, 1]) await claim(20 + steps, east, 0, steps);

  await runAction(finance, invoice, 'approve', {
    records: [await enter(claimant, 30, east, 9), await enter(claimant, 31, east, 8)],
  });
  const wrongBuyer = await enter(claimant, 32, east, 7, { buyerName: '个人', buyerTaxId: null });
  await runAction(finance, invoice, 'reject', {
    records: [wrongBuyer],
    reason: '抬头应是协会，请联系商家换开',
  });
  await enter(claimant, 33, east, 5);
  await enter(claimant, 34, east, 400);
  await enter(claimant, 35, east, 3, { number: '26990000000000200001' });
  await enter(claimant, 40, east, 3, { number: '26990000000000200002' });
}
