import { expect, test } from '@jest/globals';
import { CompiledQuery } from 'kysely';
import { QuickReads } from './quick-reads';

const BY_ID = CompiledQuery.raw('select name from unit where id = ?', ['root']);

function after(query, times) {
  const quick = new QuickReads();
  for (const ms of times) quick.note(query, ms);
  return quick;
}

const quickRuns = (count) => Array(count).fill(0.1);

test('a statement stays on the threads until it has been quick five times', () => {
  expect([0, 4, 5].map((count) => after(BY_ID, quickRuns(count)).has(BY_ID))).toEqual([false, false, true]);
});

test('one slow run sends it back for long', () => {
  expect(after(BY_ID, [...quickRuns(5), 50, ...quickRuns(999)]).has(BY_ID)).toBe(false);
});

test('a search never counts as quick, and neither does a far page of a quick list', () => {
  const search = CompiledQuery.raw('select id from unit where name like ?', ['%a%']);
  expect(after(search, quickRuns(2000)).has(search)).toBe(false);
  const page = (offset) => CompiledQuery.raw('select id from unit limit 20 offset ?', [offset]);
  const quick = after(page(0), quickRuns(5));
  expect([quick.has(page(20)), quick.has(page(90_000))]).toEqual([true, false]);
});
