import { expect, test } from '@jest/globals';
import { addDays, fenOf, formatFen } from '@qmc/contract';
import { useClock, useServer } from '@qmc/testing';
import fc from 'fast-check';
import { Secretariat } from '../../testing/secretariat';

const server = useServer();
const setClock = useClock(server);
const office = new Secretariat(server);
const { members, bills, payments } = office;

const RATES = { member: 100_001, director: 333_333 };
const YEARS = [2029, 2030, 2031];
const TIERS = ['member', 'director', 'member'];

const step = fc.record({
  verb: fc.constantFrom('bill', 'bill', 'pay', 'pay', 'pay', 'waive', 'reverse', 'reverse', 'delete', 'wait'),
  pick: fc.nat(99),
  fen: fc.option(fc.integer({ min: 1, max: 150_000 }), { freq: 3 }),
});

const sum = (all, read) => all.reduce((total, each) => total + read(each), 0);

/** The books, kept by plain arithmetic beside the server's. */
class Books {
  day = '2030-03-20';
  bills = [];
  entries = [];

  constructor(readonly members) {}

  posted(bill, kind) {
    return sum(this.entries, (each) =>
      each.bill === bill && each.kind === kind && !each.reversed ? each.fen : 0,
    );
  }

  balance(bill) {
    return bill.fen - this.posted(bill, 'pay') - this.posted(bill, 'waive');
  }

  status(bill) {
    const paid = this.posted(bill, 'pay');
    if (this.balance(bill) === 0) return paid ? 'paid' : 'waived';
    return bill.dueOn < this.day ? 'overdue' : paid ? 'partial' : 'unpaid';
  }

  async bill({ pick }) {
    const year = YEARS[pick % YEARS.length];
    const dueOn = `${year}-03-31`;
    const missing = this.members.filter(
      (member) => !this.bills.some((each) => each.member === member && each.year === year),
    );
    expect(await bills.data('bill', { year, dueOn })).toEqual({ count: missing.length });
    for (const member of missing)
      this.bills.push({
        id: (await office.billOf(member, year)).id,
        member,
        year,
        dueOn,
        fen: RATES[member.tier],
      });
  }

  async enter({ verb, pick, fen }) {
    const bill = this.bills[pick % this.bills.length];
    if (!bill) return;
    const left = this.balance(bill);
    const { status } = await bills.post(verb, {
      ids: [bill.id],
      amount: fen && formatFen(fen),
      reason: '原因',
    });
    expect(status).toBe(left === 0 ? 409 : fen > left ? 422 : 200);
    if (status === 200)
      this.entries.push({
        id: (await payments.list()).at(-1).id,
        bill,
        kind: verb,
        fen: fen ?? left,
        day: this.day,
      });
  }

  pay = this.enter;
  waive = this.enter;

  async reverse({ pick }) {
    const entry = this.entries[pick % this.entries.length];
    if (!entry) return;
    expect((await payments.post('reverse', { ids: [entry.id], reason: '原因' })).status).toBe(
      entry.reversed ? 409 : 200,
    );
    entry.reversed = true;
  }

  async delete({ pick }) {
    const bill = this.bills[pick % this.bills.length];
    if (!bill) return;
    const isUntouched = this.balance(bill) === bill.fen;
    expect((await bills.post('delete', { ids: [bill.id] })).status).toBe(isUntouched ? 200 : 409);
    if (isUntouched) this.bills = this.bills.filter((each) => each !== bill);
  }

  async wait({ pick }) {
    this.day = addDays(this.day, 3 * pick);
    await setClock(`${this.day}T12:00`);
  }

  async checkRows() {
    const listed = await bills.list();
    expect(
      Object.fromEntries(listed.map(({ id, balance, status }) => [id, [fenOf(balance), status]])),
    ).toEqual(
      Object.fromEntries(this.bills.map((bill) => [bill.id, [this.balance(bill), this.status(bill)]])),
    );
    const standings = this.members.map((member) => {
      const own = this.bills.filter((bill) => bill.member === member);
      return [
        sum(own, (bill) => this.balance(bill)),
        own.some((bill) => this.status(bill) === 'overdue') ? 'arrears' : 'active',
      ];
    });
    expect((await members.list()).map(({ balance, status }) => [fenOf(balance), status])).toEqual(standings);
    expect(await members.list({ filters: { status: 'arrears' } })).toHaveLength(
      standings.filter(([, status]) => status === 'arrears').length,
    );
  }

  async checkYears() {
    const report = await office.report(2030);
    for (const [column, year] of [2030, 2029].entries()) {
      const own = this.bills.filter((bill) => bill.year === year);
      const [billed, received, waived, outstanding] = [
        ({ fen }) => fen,
        (bill) => this.posted(bill, 'pay'),
        (bill) => this.posted(bill, 'waive'),
        (bill) => this.balance(bill),
      ].map((read) => formatFen(sum(own, read)));
      const { whole, tier, branchId } = await bills.data('selectTotals', { year });
      expect(whole).toMatchObject({ count: own.length, billed, received, waived, outstanding });
      for (const parts of [tier, branchId])
        expect(sum(parts, (part) => fenOf(part.outstanding))).toBe(fenOf(outstanding));
      expect(['开单金额', '已收', '减免', '未收', '收缴率'].map((label) => report[label][column])).toEqual([
        billed,
        received,
        waived,
        outstanding,
        whole.rate?.toFixed(1) ?? null,
      ]);
      const payable = fenOf(billed) - fenOf(waived);
      if (payable > 0)
        expect(Math.abs(whole.rate - (100 * fenOf(received)) / payable)).toBeLessThanOrEqual(0.1);
    }
    const income = sum(this.entries, ({ kind, reversed, day, fen }) =>
      kind === 'pay' && !reversed && day < '2031' ? fen : 0,
    );
    expect(report.会费收入[0]).toBe(formatFen(income));
  }
}

test("after any bills, payments, waivers and reversals, the balances, statuses, totals and the year's report agree", async () => {
  await setClock('2030-03-20T12:00');
  const admitted = [];
  for (const [index, tier] of TIERS.entries())
    admitted.push(await office.admit(`会员${index}`, { tier, joinedOn: '2020-01-01' }));
  for (const [tier, fen] of Object.entries(RATES)) await office.rate(tier, 2020, formatFen(fen));
  const reached = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 30 }), async (steps) => {
      for (const table of ['duesPayment', 'dues']) await server.deleteAll(table);
      await server.setAll('member', { balance: null, dueOn: null, defaultsOn: null });
      await setClock('2030-03-20T12:00');
      const books = new Books(admitted);
      for (const each of steps) {
        await books[each.verb](each);
        await books.checkRows();
        for (const bill of books.bills) reached.add(books.status(bill));
      }
      await books.checkYears();
    }),
    { seed: 166, numRuns: 12 },
  );
  expect([...reached].sort()).toEqual(['overdue', 'paid', 'partial', 'unpaid', 'waived']);
});
