import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { foldHeader, matchColumns } from './headers';

const WANTED = [
  { key: 'name', headers: ['企业名称', '公司名称', '名称'] },
  { key: 'phone', headers: ['联系人电话', '电话'] },
  { key: 'contact', headers: ['联系人'] },
  { key: 'capital', headers: ['注册资本（万元）'] },
];
const columnsOf = (titles) =>
  titles.map((title) => {
    const [header, group] = title.split('>').reverse();
    return { letter: 'A', header, group };
  });
const match = (...titles) => matchColumns(columnsOf(titles), WANTED);

test('headers compare without width, case, spaces, asterisks, colons or invisible characters', () => {
  expect(foldHeader('\ufeff＊企业　名\n称\u200b ＩＤ：')).toBe('企业名称id');
});

test.each([
  '企业名称',
  ' 公司 名称 ',
  '企业名称（必填）',
  '*名称[全称]',
  '【企业名称】',
  '【企业名称】（必填）',
])('%s is the name', (header) => expect(match('序号', header)).toEqual([null, 'name']));

test('earlier titles beat later ones, exact ones beat annotated ones, and a key is given once', () => {
  expect(match('名称', '企业名称', '企业名称')).toEqual([null, 'name', null]);
  expect(match('企业名称（英文）', '名称')).toEqual([null, 'name']);
});

test('a group counts with its header, or alone', () => {
  expect(match('法人>电话', '联系人>电话', '联系人>姓名')).toEqual([null, 'phone', 'contact']);
});

test('a group does not choose among its columns', () => {
  expect(match('联系人>邮箱', '联系人>姓名')).toEqual([null, null]);
});

test('a title keeps its unit', () => {
  expect(match('注册资本(万元)（必填）')).toEqual(['capital']);
  expect(match('注册资本')).toEqual(['capital']);
  expect(match('注册资本（元）')).toEqual([null]);
});

test('nothing is guessed', () => {
  expect(match('企业名', '原企业名称', '', '（必填）')).toEqual([null, null, null, null]);
});

test('no mix of headers gives a key twice', () => {
  const title = fc.constantFrom(
    '名称',
    '企业名称',
    '名称(1)',
    '联系人>电话',
    '联系人>姓名',
    '电话',
    '联系人',
    '',
  );
  fc.assert(
    fc.property(fc.array(title), (titles) => {
      const keys = match(...titles).filter(Boolean);
      expect(new Set(keys).size).toBe(keys.length);
    }),
    { seed: 1 },
  );
});
