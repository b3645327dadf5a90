import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { postingsOf } from './postings';

const sum = (amounts) => amounts.reduce((total, fen) => total + fen, 0);
const invoice = fc
  .record({
    category: fc.constantFrom('travel', 'office', 'hospitality'),
    gross: fc.integer({ min: -1e9, max: 1e10 }),
  })
  .map((each) => ({ ...each, deductibleTax: Math.trunc(each.gross / 20) }));
const share = fc.constantFrom(0, 0, 0.013, 0.5, 1);

test('every voucher balances at the amount claimed, and no expense changes its sign', () => {
  const balances = (invoices, allowances, waivedShare, advanceShare, splitsTax) => {
    const whole = sum(invoices.map(({ gross }) => gross)) + allowances;
    const amount = whole - Math.trunc(whole * waivedShare);
    const postings = postingsOf(
      { invoices, allowances, amount, advance: Math.trunc(amount * advanceShare) },
      splitsTax,
    );
    for (const wanted of ['debit', 'credit'])
      expect(sum(postings.filter(({ side }) => side === wanted).map(({ fen }) => fen))).toBe(amount);
    if (invoices.every(({ gross }) => gross >= 0)) expect(postings.filter(({ fen }) => fen <= 0)).toEqual([]);
  };
  fc.assert(
    fc.property(fc.array(invoice, { maxLength: 6 }), fc.nat(1e6), share, share, fc.boolean(), balances),
    { seed: 2027, numRuns: 500 },
  );
});

test.each([
  ['in full', 1590, { 'category:travel': 1000, 'category:hospitality': 530, tax: 60, bank: 1590 }],
  ['in part', 1490, { 'category:travel': 900, 'category:hospitality': 530, tax: 60, bank: 1490 }],
])('tax on a claim that is paid %s', (_how, amount, expected) => {
  const invoices = [
    { category: 'travel', gross: 1060, deductibleTax: 60 },
    { category: 'hospitality', gross: 530, deductibleTax: 30 },
  ];
  expect(
    Object.fromEntries(
      postingsOf({ invoices, allowances: 0, amount, advance: 0 }, true).map(({ key, fen }) => [key, fen]),
    ),
  ).toEqual(expected);
});

test('a refund takes off the tax that its invoice was booked with, also if a part was waived', () => {
  const taxOf = (claim) =>
    postingsOf({ allowances: 0, advance: 0, ...claim }, true).find(({ key }) => key === 'tax')?.fen ?? 0;
  const netsToZero = (gross, other, waived) => {
    const [blue, red] = [1, -1].map((sign) => ({
      category: 'travel',
      gross: sign * gross,
      deductibleTax: sign * Math.trunc(gross / 20),
    }));
    const paid = {
      invoices: [blue, { category: 'office', gross: other + waived, deductibleTax: 0 }],
      amount: gross + other,
    };
    expect(taxOf(paid) + taxOf({ invoices: [red], amount: -gross })).toBe(0);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 1e9 }), fc.nat(1e6), fc.nat(1e6), netsToZero), {
    seed: 2027,
  });
});
