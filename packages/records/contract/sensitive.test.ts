import { expect, test } from '@jest/globals';
import { isMasked, mask, readField } from '@qmc/contract';
import fc from 'fast-check';
import { isSecretKeyword } from './sensitive';

const mobile = { type: 'mobile', label: '手机号', sensitive: true };
const documentNumber = { type: 'documentNumber', label: '证件号码', sensitive: true };

test('a mask hides at least three characters, and can never be saved', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[A-Z\d]{5,30}$/), (value) => {
      expect(mask(value)).toMatch(/\*{3}/);
      expect([isMasked(value), isMasked(mask(value))]).toEqual([false, true]);
      expect(readField(documentNumber, mask(value)).problem).toContain('遮挡');
    }),
    { seed: 6 },
  );
});

test.each(['+86 138-0013-8000', '008613800138000', '(+86)138 0013 8000', '１３８００１３８０００'])(
  '%s is one mobile number, and no start of it may stand in an address',
  (typed) => {
    expect(readField(mobile, typed)).toEqual({ value: '13800138000' });
    for (let end = typed.length - 7; end <= typed.length; end += 1)
      expect(isSecretKeyword({ fields: { mobile } }, typed.slice(0, end))).toBe(true);
  },
);

test('a name or a credit code may', () => {
  for (const keyword of ['青岚', '91350100M000100Y43', '130 号'])
    expect(isSecretKeyword({ fields: { mobile } }, keyword)).toBe(false);
});
