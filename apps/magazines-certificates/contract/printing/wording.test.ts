import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fillWording, wordingProblem } from '../certificates/wording';

const VALUES = { 企业名称: '示例$&{等级}公司', 等级: '一级', 认证范围: null };

test.each(['{企业名称}', '｛企业名称｝', '{ 企业名称 }', '${企业名称}'])(
  '%s is the holder, whose name stays as it is',
  (typed) => {
    expect(wordingProblem(typed)).toBeUndefined();
    expect(fillWording(`${typed}为{等级}，{认证范围}`, VALUES)).toBe('示例$&{等级}公司为一级，—');
  },
);

test.each([
  ['{公司}', '不能插入 {公司}'],
  ['{}', '不能插入 {}'],
  ['{constructor}', '不能插入 {constructor}'],
  ['兹证明{企业名称', '“{企业名称”的花括号不成对'],
  ['等级}', '“等级}”的花括号不成对'],
])('%s is refused', (wording, message) => {
  expect(wordingProblem(wording)).toContain(message);
});

test('no wording that passes leaves a brace or a blank on the certificate', () => {
  const piece = fc.constantFrom('{', '}', '｛', '｝', '{等级}', '等级', '$', ' ', '\n', '证');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      fc.pre(wordingProblem(pieces.join('')) === undefined);
      expect(fillWording(pieces.join(''), VALUES)).not.toMatch(/[{}｛｝—]/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
