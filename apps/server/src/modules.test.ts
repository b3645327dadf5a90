import { describe, expect, test } from '@jest/globals';
import { defineRecord } from '@qmc/records/contract';
import { recordTypeOf } from '@qmc/records/server';
import { createCatalog, openStore, Refusal } from '@qmc/server-kit';
import { emptyStore, modules, Records, useServer } from '@qmc/testing';

const bare = { name: 'extra', migrations: [], routes: [], permissions: [] };
const branch = recordTypeOf(createCatalog(modules), 'branch');

describe('with several rules and tasks', () => {
  const forbids = (word) => ({
    type: branch,
    lock: word,
    load: async () => (attempt) => (attempt.after.name.includes(word) ? new Refusal(409, word) : undefined),
  });
  const appends = (word) => ({
    type: branch,
    load: async () => (after) => ({ remark: (after.remark ?? '') + word }),
  });
  const done = [];
  const tasks = (name) => [() => Promise.reject(new Error(name)), async () => done.push(name)];
  const server = useServer([
    {
      ...bare,
      guards: [forbids('甲'), forbids('乙')],
      derivations: [appends('一'), appends('二')],
      hourly: tasks('hourly'),
      everySecond: tasks('timed'),
    },
  ]);
  const branches = new Records('branch', () => server.admin);

  test('each guard and each derivation of a record type counts', async () => {
    for (const name of ['甲', '乙']) expect((await branches.post('add', { name })).msg).toBe(name);
    expect((await branches.add('丙')).remark).toBe('一二');
  });

  test('a task that fails keeps no other from running', async () => {
    done.length = 0;
    await server.stopWork();
    server.startWork();
    while ((await server.rows('errorLog')).every(({ message }) => !message.includes('timed')))
      await new Promise((resolve) => setTimeout(resolve, 50));
    expect(new Set(done)).toEqual(new Set(['hourly', 'timed']));
  });
});

test.each([
  [{ records: [branch] }, 'record type branch'],
  [{ roles: [{ id: 'cashier' }] }, 'role cashier'],
  [{ migrations: [{ name: '001' }, { name: '001' }] }, 'migration extra/001'],
])('what is declared twice stops the start', (more, what) => {
  expect(() => createCatalog([...modules, { ...bare, ...more }])).toThrow(`The ${what} is declared twice`);
});

test('a field without a column stops the start', async () => {
  const text = { type: 'text', label: '名称', max: 9 };
  const fields = { name: text, nickName: text };
  const type = defineRecord({
    ...branch,
    name: 'widget',
    fields,
    match: undefined,
    unique: [],
    actions: {},
    subtitle: 'name',
  });
  const up = ({ recordTable }) => recordTable('widget').addColumn('name', 'text').execute();
  const location = await emptyStore();
  const extra = { ...bare, records: [type], migrations: [{ name: '001', up }] };
  await expect(openStore(location, [...modules, extra])).rejects.toThrow(
    /widget needs a migration: .*nick_name/,
  );
  await location.remove();
});
