import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sumProblem, sumsOf } from './reimbursement-sums';

const yuanOf = (fen) =>
  `${fen < 0n ? '-' : ''}${(fen < 0n ? -fen : fen) / 100n}.${String((fen < 0n ? -fen : fen) % 100n).padStart(2, '0')}`;
const total = (all) => all.reduce((sum, each) => sum + each, 0n);

test('totals are exact to the fen, and a claim is never more than its parts or less than nothing', () => {
  const signed = fc.bigInt({ min: -(10n ** 9n), max: 10n ** 11n });
  const plain = fc.bigInt({ min: 0n, max: 10n ** 10n });
  fc.assert(
    fc.property(
      fc.array(signed, { maxLength: 200 }),
      fc.array(plain),
      plain,
      plain,
      (gross, allowed, waived, advance) => {
        const sums = sumsOf({
          invoices: gross.map((fen) => ({ gross: yuanOf(fen) })),
          allowances: allowed.map((fen) => ({ amount: yuanOf(fen) })),
          waived: yuanOf(waived),
          advance: yuanOf(advance),
        });
        const amount = total(gross) + total(allowed) - waived;
        expect(Object.values(sums)).toEqual(
          [total(gross), total(allowed), amount, amount - advance].map(yuanOf),
        );
        expect(sumProblem(sums) === undefined).toBe(amount - advance >= 0n);
      },
    ),
    { seed: 11, numRuns: 500 },
  );
});
