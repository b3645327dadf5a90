import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { allRegions, regionPrefix } from '../storage/regions';
import { formerRegions, successorOf } from './former-regions';
import { readRegion, regionsNamed } from './read-region';

const codesOf = (text) => regionsNamed(text).regions.map(({ code }) => code);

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

test.each([
  ['华南|广东|深圳市', '广东省深圳市', []],
  ['滨江区|杭州|浙江', '浙江省杭州市滨江区', []],
  ['吉林|吉林', '吉林省吉林市', []],
  ['吉林|长春|朝阳区', '吉林省长春市朝阳区', []],
  ['北京|北京市|朝阳区', '北京市朝阳区', []],
  ['江苏省南京市|江苏', '江苏省南京市', []],
  ['湖北|省直辖县级行政区划|仙桃市', '湖北省省直辖县仙桃市', []],
  ['江苏|苏州|示例开发区', '江苏省苏州市', [2]],
  ['江苏|杭州市', '江苏省', [1]],
  ['浙江省杭州市高新区', '浙江省杭州市', [0]],
  ['华东', undefined, [0]],
  ['山东|莱芜市', '山东省济南市', []],
  ['山东省莱芜市钢城区', '山东省济南市钢城区', []],
  ['湖北|襄樊', '湖北省襄阳市', []],
  ['浙江|杭州市|下城区', '浙江省杭州市', []],
  ['北京市崇文区', '北京市', []],
  ['江苏|吴江市', '江苏省苏州市吴江区', []],
  ['安徽省巢湖市无为县', '安徽省芜湖市无为市', []],
])('the cells %s give %s, and leave %j unread', (cells, label, unread) => {
  const reading = readRegion(cells.split('|'));
  expect([reading.region?.label, reading.unread]).toEqual([label, unread]);
});

test('an abolished region has a successor in its own province', () => {
  expect(formerRegions().length).toBeGreaterThan(500);
  const astray = formerRegions().filter((each) => !successorOf(each)?.code.startsWith(each.code.slice(0, 2)));
  expect(astray.map(({ label }) => label)).toEqual([]);
});
