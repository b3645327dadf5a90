import { expect, test } from '@jest/globals';
import { loose } from '../../contract';
import { isUsualFormOf } from './usual-forms';

const LABELS = ['一级', '三级', '5级', '三星级', 'AAA级', 'A级', '小型'];

test.each([
  ['3级', ['三级']],
  ['第 ３ 级', ['三级']],
  ['Ⅰ级', ['一级']],
  ['叁级', ['三级']],
  ['三', ['三级']],
  ['五级', ['5级']],
  ['3星', ['三星级']],
  ['3A', ['AAA级']],
  ['a', ['A级']],
  ['小', ['小型']],
  ['13级', []],
  ['十级', []],
  ['0级', []],
])('%s stands for %j', (text, labels) => {
  expect(LABELS.filter((label) => isUsualFormOf(loose(label), loose(text)))).toEqual(labels);
});
