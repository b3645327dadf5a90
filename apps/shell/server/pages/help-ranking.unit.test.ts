import { expect, test } from '@jest/globals';
import { ranked, termsOf } from './help-ranking';

test.each([
  ['“导出”　报销，ＥＸＣＥＬ', ['导出', '报销', 'excel']],
  ['请问报销怎么导出？', ['报销', '导出']],
  ['我的密码忘了', ['密码', '码忘']],
  ['怎么办理', ['办理']],
  ['登陆不了', ['登录']],
  ['A级', ['a级']],
  ['章在哪里', ['章']],
  ['？', []],
])('the terms of %s are %j', (query, terms) => expect(termsOf(query)).toEqual(terms));

const SECTIONS = [
  { address: 'text', heading: '附件', text: `${'每个文件都可以下载。'.repeat(30)}删除后进回收站。` },
  { address: 'page', page: '回收站', heading: '恢复', text: '点“恢复”。' },
  { address: 'heading', heading: '回收站', text: '删除的记录在这里。' },
  { address: 'part', heading: '证书', text: '撤销后回收原件。' },
];
const found = (query) => ranked(SECTIONS, termsOf(query)).map(({ address }) => address);

test("a heading counts most and a page's title next, and every section with the whole word is found", () => {
  expect(found('回收站')).toEqual(['heading', 'page', 'text']);
});

test('a section with a part of the question is found when none has more', () => {
  expect(found('怎么撤销红冲')).toEqual(['part']);
});
