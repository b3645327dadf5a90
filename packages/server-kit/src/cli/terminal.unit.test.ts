import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { printable, printableJson, tableOf } from './terminal';

const OBEYED = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;
const unit = fc.oneof(
  fc.constantFrom('\u001b', '\u009b', '\u007f', '\r', '\n', '\u202e', '\u2066', '\ud800', '\\', '"', '改'),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
);

test('no text reaches a terminal with a character that it obeys, and JSON loses none', () => {
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(printable(text)).not.toMatch(OBEYED);
      expect(printableJson(text)).not.toMatch(OBEYED);
      expect(JSON.parse(printableJson({ text }))).toEqual({ text });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('columns line up across Chinese text, empty cells and line breaks', () => {
  const rows = [
    ['张三', 0],
    [null, 'a\r\n  b'],
  ];
  expect(tableOf(rows, { WHO: ([who]) => who, WHAT: ([, what]) => what })).toEqual([
    'WHO   WHAT',
    '张三  0',
    '-     a b',
  ]);
});
