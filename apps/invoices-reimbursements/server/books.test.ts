import { expect, test } from '@jest/globals';
import { fenOf, formatFen } from '@qmc/contract';
import { useServer } from '@qmc/testing';
import fc from 'fast-check';
import { officeOf } from '../testing/office';

const server = useServer();
const { office, invoices, forms, valuesOf, formValues, tryStep, step, advance } = officeOf(server);
const REASON = { reason: '原因' };
const RECEIPTS = [5800, 50_000, 340_504, 70_001].map((fen, index) => ({
  fen,
  code: `11100258100${index}`,
  number: `3045678${index}`,
}));
const sum = (entries) => entries.reduce((total, { fen }) => total + fen, 0);

/** What the office should have on its books. It knows which paper each entry is of, which the server has to work out. */
class Books {
  entries = [];
  open = [];
  cash = 0;
  refunds = 0;

  blue(receipt) {
    return this.entries.find((each) => each.receipt === receipt && each.fen > 0);
  }

  reds(receipt) {
    return this.entries.filter((each) => each.receipt === receipt && each.fen < 0);
  }

  async add(receipt, fen, values, isDue) {
    const { status, data } = await invoices('li').post('add', valuesOf({ ...values, gross: formatFen(fen) }));
    expect(status === 200).toBe(isDue);
    if (!isDue) return;
    this.entries.push({ receipt, fen, id: data.id, state: 'free' });
    await step('finance', 'approve', data);
  }

  enter(receipt, choice) {
    const [typeId, code] = [
      ['taxi', null],
      ['taxi', receipt.code],
      ['coded-ordinary', receipt.code],
    ][choice % 3];
    return this.add(receipt, receipt.fen, { typeId, code, number: receipt.number }, !this.blue(receipt));
  }

  async reverse(receipt, choice) {
    if (!this.blue(receipt)) return;
    const fen = -Math.ceil((receipt.fen * ((choice % 4) + 1)) / 5);
    const fits = receipt.fen + sum(this.reds(receipt)) + fen >= 0;
    await this.add(receipt, fen, { reversesCode: receipt.code, reversesNumber: receipt.number }, fits);
  }

  async void(receipt, choice) {
    const all = this.entries.filter((each) => each.receipt === receipt);
    const entry = all[choice % all.length];
    if (!entry) return;
    const isDue = entry.state === 'free' && (entry.fen < 0 || all.length === 1);
    expect((await tryStep(entry.fen > 0 ? 'li' : 'finance', 'void', entry, REASON)).status === 200).toBe(
      isDue,
    );
    if (isDue) this.entries = this.entries.filter((each) => each !== entry);
  }

  async refund(_receipt, choice) {
    const reds = this.entries.filter(({ fen, state }) => fen < 0 && (state === 'free' || choice % 3 === 0));
    const red = reds[choice % reds.length];
    if (!red) return;
    const isDue = red.state === 'free' && this.blue(red.receipt).state === 'paid';
    expect((await tryStep('cashier', 'refund', red)).status === 200).toBe(isDue);
    if (isDue) [red.state, this.cash, this.refunds] = ['paid', this.cash + red.fen, this.refunds + 1];
  }

  async claim(receipt, choice) {
    const wanted = (each) => (each.fen > 0 ? each.receipt === receipt : choice % 4 > 0);
    const claimed = this.entries.filter((each) => each.state === 'free' && wanted(each));
    if (claimed.length === 0) return;
    const { status, data: form } = await forms('li').post('add', formValues(claimed));
    expect(status === 200).toBe(sum(claimed) >= 0);
    if (status !== 200) return;
    if (!(await advance(form, 'approved').catch(() => false))) return this.drop(form);
    for (const each of claimed) each.state = 'claimed';
    this.open.push({ form, claimed });
  }

  async drop(form) {
    await tryStep('cashier', 'reject', form, REASON);
    await forms('li').data('delete', { ids: [form.id] });
  }

  async pay(_receipt, choice) {
    if (this.open.length === 0) return;
    const [{ form, claimed }] = this.open.splice(choice % this.open.length, 1);
    // No payment while a reversal of what is paid, now or earlier, is left outside it.
    const isPaid = (each) => each.state === 'paid' || claimed.includes(each);
    const isDue = this.entries.every(
      (each) => each.fen > 0 || isPaid(each) || !isPaid(this.blue(each.receipt)),
    );
    // A listed form is paid without further checks, so the list must have made them.
    if (choice % 2 && fenOf(form.payable) > 0)
      expect((await tryStep('cashier', 'exportPayments', form)).status === 200).toBe(isDue);
    expect((await tryStep('cashier', 'pay', form)).status === 200).toBe(isDue);
    for (const each of claimed) each.state = isDue ? 'paid' : 'free';
    if (!isDue) return this.drop(form);
    this.cash += fenOf(form.payable);
    expect(this.cash).toBeLessThanOrEqual(
      sum(this.entries.filter(({ receipt }) => this.blue(receipt).state === 'paid')),
    );
  }
}

async function exported(api, header, filters = {}) {
  const [headers, ...rows] = await api('finance').sheet('export', { filters });
  return formatFen(rows.reduce((total, row) => total + Math.round(row[headers.indexOf(header)] * 100), 0));
}

async function expectAgreement({ entries, cash }) {
  const { finance } = office.clients;
  const { tiles } = (await finance.get('/api/user/dashboard')).data;
  const tile = (name) => tiles.find(({ label }) => label === name)?.amount ?? '0.00';
  const figures = await server.admin.data('/api/systemManage/statistics/selectFigures', {});
  const figure = (name) => figures.find((each) => each.name === name).amount;
  const ledger = [
    (await invoices('finance').data('selectTotals')).gross,
    await exported(invoices, '价税合计'),
    await exported(invoices, '价税合计', { status: [] }),
    figure('invoices'),
  ];
  const spending = [
    (await invoices('finance').data('selectTotals', { filters: { status: 'paid' } })).gross,
    await exported(forms, '报销金额', { status: 'paid' }),
    figure('reimbursements'),
    ...['近 12 个月报销支出', '各部门报销支出', '各类别已报销发票'].map(tile),
  ];
  expect(ledger).toEqual(ledger.map(() => formatFen(sum(entries))));
  expect(spending).toEqual(spending.map(() => formatFen(cash)));
}

const VERBS = ['enter', 'enter', 'reverse', 'reverse', 'void', 'refund', 'claim', 'claim', 'pay', 'pay'];
const steps = fc.tuple(fc.constantFrom(...VERBS), fc.constantFrom(...RECEIPTS), fc.nat(11));

test.each([1, 2, 3, 4])(
  'after any sequence nothing is overpaid, and all figures agree (seed %i)',
  async (seed) => {
    const books = new Books();
    for (const [index, [verb, receipt, choice]] of fc
      .sample(steps, { seed, numRuns: 90, unbiased: true })
      .entries()) {
      await books[verb](receipt, choice);
      if (index % 30 === 29) await expectAgreement(books);
    }
    expect(books.cash).toBeGreaterThan(0);
    expect(books.refunds).toBeGreaterThan(0);
  },
);
