import { expect, test } from '@jest/globals';
import { withResults } from './help-search';

const PAGE = '<input name="q"><main></main>';
const SECTIONS = [
  { address: 'a.html', title: '报销单', text: '红字发票随原发票报销，可以导出 Excel。' },
  { address: 'b.html', title: '发票 › 红字发票', text: '金额为负，<b> 也只是文字。' },
];
const found = (typed) =>
  [...withResults(PAGE, SECTIONS, typed).matchAll(/href="(\w)/g)].map(([, name]) => name);

test('a section holds every word, in any case, and one whose title does comes first', () => {
  expect(['红字', ' excel　红字', '红字 没有', ''].map(found)).toEqual([['b', 'a'], ['a'], [], []]);
});

test('what was typed and what was found stay text', () => {
  expect(withResults(PAGE, SECTIONS, '<b>')).toContain('金额为负，<mark>&lt;b&gt;</mark> 也只是文字。');
  expect(withResults(PAGE, SECTIONS, '"><main>$`')).toContain('value="&quot;&gt;&lt;main&gt;$`"><main><h1>');
});
