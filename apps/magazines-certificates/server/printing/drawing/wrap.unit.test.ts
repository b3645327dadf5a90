import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { wrap, wrapEvenly } from './wrap';

const measure = (text) => text.length;
const texts = (lines) => lines.map(({ text }) => text);

test('lines lose nothing, fit, and keep punctuation and words with their neighbours', () => {
  const phrase = fc.constantFrom('设计', '生产，', '服务。', '（含安装）', '《规范》', '甲、', '按ISO9001做');
  fc.assert(
    fc.property(fc.array(phrase, { minLength: 1 }), fc.integer({ min: 8, max: 30 }), (phrases, room) => {
      const lines = texts(wrap(phrases.join(''), room, measure));
      expect(lines.join('')).toBe(phrases.join(''));
      expect(lines.filter((line) => line.length > room || /^[，。、）》SO901]|[（《]$/.test(line))).toEqual(
        [],
      );
    }),
    { seed: 1 },
  );
});

test('a word longer than a line is cut', () => {
  expect(texts(wrap('ABCDEFGHIJ', 4, measure))).toEqual(['ABCD', 'EFGH', 'IJ']);
});

test('a centred name does not end in a lone character', () => {
  expect(texts(wrapEvenly('示例精密机械有限公司', 9, measure))).toEqual(['示例精密机', '械有限公司']);
});
