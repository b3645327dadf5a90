import { expect, test } from '@jest/globals';
import { resultOfVotes } from './votes';

test.each([
  ['passed passed failed', null, 'passed'],
  ['passed passed passed failed failed', null, 'failed'],
  ['passed passed passed failed failed', 'half', 'passed'],
  ['passed passed failed failed', 'half', 'failed'],
  ['passed passed rework', 'all', 'rework'],
  ['passed lowered failed', null, 'lowered'],
  ['passed passed failed recused recused', null, 'passed'],
  ['recused recused', 'all', 'failed'],
])('%s, with the majority %s, carries %s', (votes, majority, result) => {
  expect(resultOfVotes(votes.split(' '), majority)).toBe(result);
});
