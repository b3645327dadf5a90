import { expect, test } from '@jest/globals';
import { withResults } from './help-search';

const PAGE = '<input name="q"><main></main>';
const SECTIONS = [
  { address: 'a.html', heading: '报销单', text: '红字发票随原发票报销……可以导出 Excel。' },
  { address: 'b.html', page: '录入和导出', heading: '红字发票', text: '金额为负，<b> 也只是文字。' },
];
const found = (typed) =>
  [...withResults(PAGE, SECTIONS, typed).matchAll(/href="(\w)/g)].map(([, name]) => name);

test('a word is found in any case, and a section whose heading has it comes first', () => {
  expect(['红字', ' EXCEL　', '量子', '', '？'].map(found)).toEqual([['b', 'a'], ['a'], [], [], []]);
});

test('each term is marked, and a word that is several terms only once', () => {
  expect(withResults(PAGE, SECTIONS, '导出红字发票')).toContain(
    '<mark>红字发票</mark>随原<mark>发票</mark>报销……可以<mark>导出</mark> Excel。',
  );
});

test('full-width letters find the plain ones, which are marked in their place', () => {
  expect(withResults(PAGE, SECTIONS, 'ＥＸＣＥＬ')).toContain('导出 <mark>Excel</mark>。');
});

test('what was typed and what was found stay text', () => {
  expect(withResults(PAGE, SECTIONS, '<b>')).toContain('金额为负，&lt;<mark>b</mark>&gt; 也只是文字。');
  expect(withResults(PAGE, SECTIONS, '"><main>$`')).toContain('value="&quot;&gt;&lt;main&gt;$`"><main><h1>');
});
