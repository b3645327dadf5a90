import { describe, expect, test } from '@jest/globals';
import { workbook } from '../testing';
import { parse } from '../testing/fixtures';

const split = (lines) => lines.map((line) => line.split(',').map((cell) => cell || null));
const sheet = (lines, merges = []) => parse(workbook({ 名单: split(lines) }, { merges }));
const csv = (lines) => parse(lines.join('\n'));

describe('the header', () => {
  test('is found below titles and form lines, which are reported', async () => {
    const table = await sheet(
      ['会员名单', '填报单位：协会,,联系人：', '', '名称,电话,地区', '甲,1,华东'],
      ['A1:C1', 'A2:B2'],
    );
    expect(table).toMatchObject({ numbers: [5], remarked: [1, 2] });
    expect(table.columns[0]).toEqual({ letter: 'A', header: '名称' });
    expect(table.remarks[0]?.message).toContain('会员名单');
  });

  test('is the first full row of text when no title is known', async () => {
    expect(await csv(['名单', '户名,号码', '甲,1', '备注：'])).toMatchObject({
      headers: ['户名', '号码'],
      numbers: [3],
      remarked: [1, 2, 4],
    });
  });

  test('may have nothing under it', async () => {
    expect(await csv(['名称,电话'])).toMatchObject({ headers: ['名称', '电话'], rowCount: 0, remarks: [] });
  });

  test.each([
    ['merged', (lines) => sheet(lines, ['A1:A2', 'B1:C1', 'D1:D2'])],
    ['unmerged', csv],
  ])('may have two rows, %s, and come again', async (_, read) => {
    const header = ['名称,联系方式,,地区', ',联系人,电话,'];
    const table = await read([...header, '甲,张,1,华东', ...header, '乙,李,2,华北']);
    expect(table.columns).toEqual([
      { letter: 'A', header: '名称' },
      { letter: 'B', header: '联系人', group: '联系方式' },
      { letter: 'C', header: '电话', group: '联系方式' },
      { letter: 'D', header: '地区' },
    ]);
    expect(table).toMatchObject({ numbers: [3, 6], remarked: [4, 5] });
  });

  test('does not take the data under a merged title for its second row', async () => {
    expect((await sheet(['名称,地区,', '甲,江苏,南京'], ['B1:C1'])).cells).toEqual([['甲', '江苏', '南京']]);
  });

  test('is refused when it comes again in another order', async () => {
    await expect(csv(['名称,电话', '甲,1', '电话,名称', '2,乙'])).rejects.toThrow('第 3 行是另一个表头');
  });
});

test('empty rows and columns go without a remark, and a column without a header stays', async () => {
  const table = await sheet(['', ',名称,,电话', '', ',甲,,,旁注']);
  expect(table.columns.map(({ letter }) => letter)).toEqual(['B', 'D', 'E']);
  expect(table).toMatchObject({ cells: [['甲', null, '旁注']], remarks: [] });
});

describe('among the data', () => {
  const around = (line) => ['名称,电话,地区', '甲,1,华东', line, '乙,2,华北'];

  test.each([
    ...['合计,2', '小 计：,2', '总计', '共 12 家', '江苏省小计,3', '注：截至年底', '备注：无', '说明：略'],
    ...['制表人：张三,,审核人：李四', '填表人,张三', '填报日期 2024年1月5日', '一、制造业', '（一）国有企业'],
    ...[
      '第一批',
      '先进企业（12家）',
      '华东地区',
      '江苏省',
      '南京市,12家',
      '理事单位',
      '装备制造业',
      '第 1 页，共 2 页',
      '------',
      '名称,电话,地区',
    ],
  ])('%s is left out with a remark', async (line) => {
    const table = await csv(around(line));
    expect(table).toMatchObject({ numbers: [2, 4], remarked: [3] });
    expect(table.remarks[0]?.message).toContain(line.split(',')[0]);
  });

  test.each([
    ...['丙公司', '合计科技有限公司', '一汽集团', '注册工程师事务所', '华联超市', '第一组合有限公司'],
    ...['江苏省质量协会', '共3家人餐饮公司', '张三', '张小计,3,华东', '审核人,3,华东', '江苏省,3,华东'],
  ])('%s is data', async (line) => {
    expect(await csv(around(line))).toMatchObject({ numbers: [2, 3, 4], remarks: [] });
  });

  test('a row of units or hints under the header is left out', async () => {
    expect(await csv(['名称,资本', '必填,（万元）', '甲,1'])).toMatchObject({ numbers: [3], remarked: [2] });
  });

  test('a row merged across columns is left out', async () => {
    expect(await sheet(around('制造业'), ['A3:C3'])).toMatchObject({ numbers: [2, 4], remarked: [3] });
  });

  test('a subtotal beside a merged cell is left out, and a bare name there is data', async () => {
    const table = await sheet(['地区,名称,电话', '华东,甲,1', ',乙', ',小计,2'], ['A2:A4']);
    expect(table).toMatchObject({
      cells: [
        ['华东', '甲', '1'],
        ['华东', '乙', null],
      ],
      remarked: [4],
    });
  });

  test('the further lines of a note, and rows that are only numbered, are left out', async () => {
    const table = await csv(['序号,名称', '1,甲', '2,乙', '3', '注：1. 必填', '2. 盖章']);
    expect(table).toMatchObject({ numbers: [2, 3], remarked: [4, 5, 6] });
  });

  test('a record whose first column is a note is data', async () => {
    expect((await csv(['备注,名称', '注：已更名,甲'])).rowCount).toBe(1);
  });

  test('nearly everything in a table of one column is data', async () => {
    expect(await csv(['名称', '江苏省', '华东地区', '合计'])).toMatchObject({
      numbers: [2, 3],
      remarked: [4],
    });
  });
});

describe('the sheet', () => {
  const content = workbook({
    空: [],
    封面: [['年报']],
    名单: split(['名称,电话', '甲,1']),
    其他: split(['名称', '乙']),
  });

  test('is the one with the most known titles, and the others are reported', async () => {
    const table = await parse(content);
    expect(table).toMatchObject({ sheet: '名单', sheets: ['封面', '名单', '其他'] });
    expect(table.remarks.map(({ message }) => /“(.+?)”/.exec(message)?.[1])).toEqual(['封面', '其他']);
  });

  test('can be named', async () => {
    expect((await parse(content, '其他')).cells).toEqual([['乙']]);
    await expect(parse(content, '没有')).rejects.toThrow('封面、名单、其他');
  });
});
