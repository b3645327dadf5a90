import { expect, test } from '@jest/globals';
import { withResults } from './help-search';

const PAGE = '<input name="q"><main></main>';
const SECTIONS = [
  { address: 'a.html', heading: '报销单', text: '红字发票随原发票报销……可以导出 Excel。' },
  { address: 'b.html', page: '录入和导出', heading: '红字发票', text: '金额为负，<b> 也只是文字。' },
];
const found = (typed) =>
  [...withResults(PAGE, SECTIONS, typed).matchAll(/href="(\w)/g)].map(([, name]) => name);

test('a section holds every word, in any case, and one whose heading does comes first', () => {
  expect(['红字', ' excel　红字', '红字 没有', ''].map(found)).toEqual([['b', 'a'], ['a'], [], []]);
});

test("a page's title narrows a search, but makes no hit by itself", () => {
  expect(['导出', '录入 红字'].map(found)).toEqual([['a'], ['b']]);
});

test('full-width letters find the plain ones, which are marked in their place', () => {
  expect(withResults(PAGE, SECTIONS, 'ＥＸＣＥＬ')).toContain('导出 <mark>Excel</mark>。');
});

test('what was typed and what was found stay text', () => {
  expect(withResults(PAGE, SECTIONS, '<b>')).toContain('金额为负，<mark>&lt;b&gt;</mark> 也只是文字。');
  expect(withResults(PAGE, SECTIONS, '"><main>$`')).toContain('value="&quot;&gt;&lt;main&gt;$`"><main><h1>');
});
