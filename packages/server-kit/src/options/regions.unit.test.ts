import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { allRegions, regionPrefix, regionsNamed } from './regions';

const codesOf = (text) => regionsNamed(text).map(({ code }) => code);

test.each([
  ['江苏', '320000'],
  ['内蒙古', '150000'],
  ['广西', '450000'],
  ['新疆', '650000'],
  ['宁夏', '640000'],
  ['香港', '810000'],
  ['吉林', '220000'],
  ['吉林市', '220200'],
  ['江苏 / 南京', '320100'],
  ['南京', '320100'],
  ['长沙', '430100'],
  ['延边州', '222400'],
  ['江苏省玄武区', '320102'],
  ['北京市-北京市-朝阳区', '110105'],
  ['北京市市辖区', '110000'],
  ['320102', '320102'],
])('%s is %s', (text, code) => {
  expect(codesOf(text)).toEqual([code]);
});

test('a name that two regions have means both, and a wrong pair means none', () => {
  expect(codesOf('朝阳区')).toEqual(['110105', '220104']);
  expect([codesOf('浙江省南京市'), codesOf('华东')]).toEqual([[], []]);
});

test('a label means its region, whose prefix is within its parent’s', () => {
  fc.assert(
    fc.property(fc.constantFrom(...allRegions().values()), ({ code, label, parent }) => {
      expect(codesOf(label)).toContain(code);
      expect(regionPrefix(code).startsWith(regionPrefix(parent?.code ?? ''))).toBe(true);
    }),
    { seed: 7 },
  );
  expect(['320000', '320100', '320102', '100000'].map(regionPrefix)).toEqual(['32', '3201', '320102', '10']);
});
