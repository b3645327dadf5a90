import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readStandardNumber } from './standard-number';

test('a number reads the same with any dash, case, width and spacing', () => {
  const space = fc.constantFrom('', ' ', '\u3000', '  ');
  const parts = fc.record({
    body: fc.stringMatching(/^[A-Z]{2,8}$/),
    serial: fc.stringMatching(/^[0-9]{1,4}(\.[0-9]{1,2})?$/),
    year: fc.integer({ min: 1990, max: 2099 }),
    dash: fc.constantFrom('-', '‐', '‑', '‒', '–', '—', '——', '―', '−', '－', '﹣', '─', '一', '--'),
    gaps: fc.tuple(space, space, space),
    style: fc.constantFrom(
      (text) => text,
      (text) => text.toLowerCase(),
      (text) => text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0)),
    ),
  });
  fc.assert(
    fc.property(parts, ({ body, serial, year, dash, gaps: [a, b, c], style }) => {
      const printed = `T/${body} ${serial}—${year}`;
      expect(readStandardNumber(style(`${a}T/${body}${b}${serial}${c}${dash}${a}${year}`))).toBe(printed);
      expect(readStandardNumber(printed)).toBe(printed);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test("a body's code with digits needs its space", () => {
  expect(readStandardNumber('T/5GAIA 001-2021')).toBe('T/5GAIA 001—2021');
  expect(readStandardNumber('T/5GAIA001-2021')).toBeUndefined();
});

test.each(['GB/T 19001—2016', 'T/CAS 290', 'T/CAS 290—17', 'T/CAS —2017', 'T/ 290—2017', 'T/CAS 2902017'])(
  '%s is no number of a group standard',
  (typed) => {
    expect(readStandardNumber(typed)).toBeUndefined();
  },
);
