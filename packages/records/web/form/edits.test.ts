import { expect, test } from '@jest/globals';
import { editsOf, theirChanges } from './edits';

const text = { type: 'text', label: '', max: 9 };
const type = { fields: { a: text, b: text, c: text, day: { type: 'date', label: '' } } };
const base = { a: '甲', b: '乙', c: null, day: '2020-01-02' };

test('retyping a value in another form is no edit, and clearing one is', () => {
  expect(editsOf(type, base, { a: ' 甲 ', b: '', c: undefined, day: '2020/1/2' })).toEqual({ b: null });
});

test('an unreadable value counts as an edit, so that closing the form asks first', () => {
  expect(editsOf(type, base, { day: '明天' })).toEqual({ day: '明天' });
});

test('a field is contested only if both people changed it, to different values', () => {
  const current = { a: '丙', b: '丁', c: '同', day: base.day };
  expect(theirChanges(type, base, current, { ...base, a: '戊', c: '同', day: '2021-01-01' })).toEqual([
    { name: 'a', theirs: '丙', contested: true },
    { name: 'b', theirs: '丁', contested: false },
    { name: 'c', theirs: '同', contested: false },
  ]);
});
