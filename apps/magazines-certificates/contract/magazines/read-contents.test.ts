import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readContents } from './read-contents';

const rows = (text) => readContents(text).entries.map((entry) => Object.values(entry).join('|'));

test.each([
  ['a table with merged cells', '专题\t解读 GB/T 19001\t张三\t3\r\n\t中国制造 2025\t\t12\r\n'],
  ['a numbered table', '1\t专题\t解读 GB/T 19001\t张三\t3\n2\t专题\t中国制造 2025\t\t12-15'],
  [
    'a table with a header',
    '页码\t序号\t题 目\t栏目\t作者\n03\t1\t解读 GB/T 19001\t专题\t张三\nP12\t2\t中国制造 2025',
  ],
  ['a table with a heading and a wrapped cell', '专题\t\t\n"解读\nGB/T 19001"\t张三\t3\n中国制造 2025\t\t12'],
  ['text with leaders', '目 录\n\n【专题】\n解读 GB/T 19001………张三（３）\n中国制造 2025 ........ 12'],
  ['text with columns in brackets', '【专题】解读 GB/T 19001\u3000张三 3\n中国制造 2025\t12'],
  ['text with its pages first', '专题\n03 解读 GB/T 19001 / 张三\n12 中国制造 2025'],
  ['a table with an empty last column', '专题\t\t\t\n解读 GB/T 19001\t张三\t3\t\n中国制造 2025\t\t12\t'],
  [
    'a table with other headers',
    '所属栏目\t文章名称\t第一作者\t起始页\n专题\t解读 GB/T 19001\t张三\t3\n\t中国制造 2025\t\t12',
  ],
  ['text with pages first and authors below', '专题\n03 解读 GB/T 19001\n张三\n12 中国制造 2025'],
])('%s gives the same entries', (_what, text) => {
  expect(rows(text)).toEqual(['专题|解读 GB/T 19001|张三|3', '专题|中国制造 2025||12']);
});

test('authors on a line of their own join their title, and a missing page is left for the user', () => {
  const long = '基于数字孪生的电子元器件可靠性试验方法研究';
  expect(rows(`${long}\n……张三，李四（8）\n编后记……王五\n索引`)).toEqual([
    `|${long}|张三，李四|8`,
    '|编后记|王五|',
    '|索引||',
  ]);
});

test.each([
  ['专题\n质量管理的数字化\n张三 12', ['专题|质量管理的数字化|张三|12']],
  ['质量管理的数字化\n张\u3000三、欧阳示例 等 12', ['|质量管理的数字化|张 三、欧阳示例 等|12']],
  ['专题\n数字化\n阿依古丽 12', ['专题|数字化|阿依古丽|12']],
  ['数字化\n张三\n供应链评价 15', ['|数字化|张三|', '|供应链评价||15']],
  ['12 质量管理\n张三\n15 供应链评价', ['|质量管理|张三|12', '|供应链评价||15']],
  ['12 质量管理\n企业风采\n15 高原行', ['|质量管理||12', '企业风采|高原行||15']],
  ['特稿\n卷首语 1\n资讯\n文摘 2\n人物\n匠心 3', ['特稿|卷首语||1', '资讯|文摘||2', '人物|匠心||3']],
  ['【人物】\n张三 12\n纪实\n高原行……李四 15', ['人物|张三||12', '纪实|高原行|李四|15']],
  ['专题\t数字化\t\t3\t', ['专题|数字化||3']],
  ['专题\t数字化\t张三\t\t', ['专题|数字化|张三|']],
  [
    '专题\t数字化\t张三\t3\n\t编后记\t\t\n\t索引\t\t9',
    ['专题|数字化|张三|3', '专题|编后记||', '专题|索引||9'],
  ],
])('short titles, authors and columns are told apart in %j', (text, expected) => {
  expect(rows(text)).toEqual(expected);
});

test('the columns that were not read are named', () => {
  const table =
    '序号\t标题\t第一作者\t通讯作者\t单位\t备注\t页码\n1\t数字化\t张三\t李四\t示例大学\t\t3\t重点';
  expect(readContents(table)).toEqual({
    entries: [{ column: '', title: '数字化', author: '张三，李四', page: '3' }],
    unread: ['“单位”', '没有表头的列'],
  });
  expect(readContents('内容\t作者\t页码\n数字化\t张三\t3').unread).toEqual(['“内容”']);
});

test('a quote that never closes is part of its title', () => {
  expect(rows(`"质量 1\n${'索引 2\n'.repeat(9000)}`)).toEqual(['|"质量||1', ...Array(9000).fill('|索引||2')]);
});

test('any entries come back from a table and from text', () => {
  const word = fc.string({ unit: fc.constantFrom(...'质量管理可靠性AZ：《》'), minLength: 1, maxLength: 12 });
  const entry = fc.record({
    column: word,
    title: word,
    author: word,
    page: fc.integer({ min: 1, max: 2000 }).map(String),
  });
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 8 }), (entries) => {
      const table = entries.map((each) => [each.column, each.title, each.author, each.page].join('\t'));
      const text = entries.map((each) => `【${each.column}】${each.title}……${each.author}（${each.page}）`);
      const padded = table.map((line) => `\t${line.replace('\t', '\t\t')}\t\t`);
      for (const lines of [table, padded, text])
        expect(readContents(lines.join('\n'))).toEqual({ entries, unread: [] });
    }),
    { seed: 5 },
  );
});
