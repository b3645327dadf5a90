import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { openSqlite } from '@qmc/database';
import { sql } from 'kysely';

const LONG = sql`with recursive n (i) as (select 1 union all select i + 1 from n where i < 3000000)
  select count(*) as row_count from n`;

let folder;
let database;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'qmc-test-'));
  database = await openSqlite(join(folder, 'qmc.sqlite'), true);
  await database.write((db) => sql`create table item (name text)`.execute(db));
});

afterEach(async () => {
  await database.close();
  await rm(folder, { recursive: true });
});

const rowsOf = async (query) => (await query.execute(database.read)).rows;

test('a write ends while a long read runs, and the next read sees it', async () => {
  const ended = [];
  const long = rowsOf(LONG).finally(() => ended.push('read'));
  await new Promise((resolve) => setImmediate(resolve));
  await database.write((db) => sql`insert into item values ('青岚')`.execute(db));
  ended.push('write');
  expect(await rowsOf(sql`select name from item`)).toEqual([{ name: '青岚' }]);
  expect([await long, ended]).toEqual([[{ rowCount: 3_000_000 }], ['write', 'read']]);
});

test('a read that fails names its cause, a read cannot write, and the threads go on', async () => {
  await expect(rowsOf(sql`select nothing from item`)).rejects.toMatchObject({ code: 'SQLITE_ERROR' });
  await expect(rowsOf(sql`insert into item values ('a') returning name`)).rejects.toThrow('readonly');
  const many = await Promise.all([1, 2, 3, 4, 5, 6, 7].map((n) => rowsOf(sql`select ${n} as n`)));
  expect(many.map(([{ n }]) => n)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test('reads that wait for a thread go on while further calls keep the event loop from turning', async () => {
  const search = (n) => rowsOf(sql`select ${n} as n where 'a' like 'a'`);
  await Promise.all([1, 2, 3].map(search));
  const searches = [];
  let answered = 0;
  // The limit only ends a test that fails.
  while (answered < 12 && searches.length < 2000) {
    searches.push(search(searches.length).finally(() => (answered += 1)));
    await new Promise((resolve) => process.nextTick(resolve));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  }
  const inOneTurn = answered;
  expect((await Promise.all(searches)).map(([{ n }]) => n)).toEqual([...searches.keys()]);
  expect(inOneTurn).toBeGreaterThanOrEqual(12);
});
