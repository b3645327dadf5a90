import { beforeEach } from '@jest/globals';
import { today } from '@qmc/contract';
import { Records } from '@qmc/testing';

export const OURS = { buyerName: '示例质量协会', buyerTaxId: '121200004013590816' };
export const ACCOUNT = '6222000000000001234';
const ROLES = {
  li: 'claimant',
  wu: 'claimant',
  head: 'department-approver',
  boss: 'department-approver',
  finance: 'finance-auditor',
  cashier: 'cashier',
};

/** A company with one department under another, and its staff. Each step is taken by the person whose job it is. */
export function officeOf(server) {
  const office = { clients: {}, ids: {}, company: undefined, parent: undefined, department: undefined };
  const api = (name) => (login) => new Records(name, () => office.clients[login], 'finance');
  const [invoices, forms, departments, companies] = ['invoice', 'reimbursement', 'department', 'company'].map(
    api,
  );
  let serial = 0;

  beforeEach(async () => {
    // Apart, so that an approver sees a form only by being named on it.
    for (const unit of ['staff', 'heads']) await server.addUnit(unit);
    office.clients = { admin: server.admin };
    for (const [login, role] of Object.entries(ROLES))
      office.clients[login] = await server.addAccount(login, {
        roles: [role],
        unitId: role === 'department-approver' ? 'heads' : 'staff',
      });
    office.ids = Object.fromEntries((await server.rows('account')).map(({ login, id }) => [login, id]));
    office.company = await companies('finance').add({ name: OURS.buyerName, taxId: OURS.buyerTaxId });
    const companyId = office.company.id;
    office.parent = await departments('finance').add({
      name: '业务部',
      companyId,
      approverId: office.ids.boss,
    });
    office.department = await departments('finance').add({
      name: '一处',
      companyId,
      parentId: office.parent.id,
      approverId: office.ids.head,
    });
  });

  const valuesOf = (values = {}) => ({
    number: `2699${String((serial += 10)).padStart(16, '0')}`,
    typeId: 'digital-ordinary',
    issueDate: today(),
    gross: '106.00',
    category: 'travel',
    departmentId: office.department.id,
    ...OURS,
    ...values,
  });
  const formValues = (claimed, values = {}) => ({
    purpose: '出差',
    departmentId: office.department.id,
    payeeName: '示例li',
    payeeBank: '示例银行',
    payeeAccount: ACCOUNT,
    invoiceIds: claimed.map(({ id }) => id),
    ...values,
  });
  const now = ({ id, purpose }) => (purpose ? forms : invoices)('admin').data('detail', { id });
  /** Takes a step with the record as it is now, and returns the reply. */
  const tryStep = async (login, verb, record, more = {}) => {
    const { id, version } = await now(record);
    return (record.purpose ? forms : invoices)(login).post(verb, { records: [{ id, version }], ...more });
  };
  const step = async (login, verb, record, more?) => {
    const { status, msg } = await tryStep(login, verb, record, more);
    if (status !== 200) throw new Error(`${verb} answered ${status}: ${msg}`);
    return now(record);
  };
  const enter = (values?, login = 'li') => invoices(login).add(valuesOf(values));
  const approved = async (values?, login?) => step('finance', 'approve', await enter(values, login));
  const draft = (claimed, values?, login = 'li') => forms(login).add(formValues(claimed, values));

  const ROAD = [
    ['li', 'submit', 'submitted'],
    ['head', 'endorse', 'endorsed'],
    ['finance', 'approve', 'approved'],
    ['cashier', 'pay', 'paid'],
  ];
  /** Takes a draft of li's along the usual road. */
  async function advance(form, status) {
    let current = form;
    for (const [login, verb] of ROAD.slice(0, ROAD.findIndex((each) => each[2] === status) + 1))
      current = await step(login, verb, form);
    return current;
  }
  const drop = async (name, content, login = 'li') =>
    (await invoices(login).upload('read', name, content)).data;
  const entries = async (login = 'li') => (await invoices(login).data('selectEntries')).entries;

  return {
    office,
    invoices,
    forms,
    departments,
    companies,
    valuesOf,
    formValues,
    now,
    tryStep,
    step,
    enter,
    approved,
    draft,
    advance,
    drop,
    entries,
  };
}
