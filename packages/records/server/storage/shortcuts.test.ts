import { expect, test } from '@jest/globals';
import { backupOf, csv, ENGINES, modules, Records, useServer, useSpareServers } from '@qmc/testing';
import fc from 'fast-check';
import { sql } from 'kysely';
import { indexLargeTables } from '../engine/index-large-tables';
import { recordTypes } from './record-types';

const server = useServer();
const spare = useSpareServers();
const enterprises = new Records('enterprise', () => server.admin);

/** As if two rows were many. */
const index = ({ store } = server, signal = new AbortController().signal) =>
  indexLargeTables(store.system, signal, 2);
const count = async (query = {}, records = enterprises) =>
  (await records.data('selectList', { size: 1, ...query })).totalElements;
const indexState = ({ db } = server) =>
  db.selectFrom('sideIndex').select('filledTo').where('name', '=', 'enterprise').execute();

async function addMany(number) {
  const names = Array.from({ length: number }, (_, at) => `示例${at}号厂`);
  await enterprises.import(csv('企业名称', ...names));
}

test('a table is indexed once it is large, and lists then go by its index and its tally', async () => {
  await enterprises.add('青岚电器');
  await index();
  expect(await indexState()).toEqual([]);
  const { id } = await enterprises.add('北辰机械');
  await index();
  expect(await indexState()).toEqual([{ filledTo: null }]);
  for (const word of ['北', '机械', '北辰机', 'bcjx', 'beichen'])
    expect(await server.store.system.sideIndex.candidates(server.db, 'enterprise', word, 9)).toContain(id);
  expect(await server.store.system.sideIndex.candidates(server.db, 'enterprise', '青辰', 9)).toEqual([]);

  await server.write(({ db }) =>
    db.insertInto('rowTally').values({ name: 'enterprise', live: 40 }).execute(),
  );
  expect([await count(), await count({ keyword: 'i' })]).toEqual([42, 2]);
});

test('any keyword finds with the index what it finds without', async () => {
  const text = (maxLength) =>
    fc.string({ unit: fc.constantFrom(...'质量𠮷aＢ1"\'\\%_*:&|(-é\u200d '), minLength: 1, maxLength });
  const names = fc.sample(text(12), { seed: 20261230, numRuns: 30 }).map((name) => `厂${name}`);
  const keywords = [
    ...fc.sample(text(4), { seed: 1, numRuns: 60 }),
    ...names,
    ...names.map((name) => name.at(-1)),
  ];
  const answers = async () => {
    const found = [];
    for (const keyword of keywords) found.push([keyword, await enterprises.names({ keyword })]);
    return found;
  };
  for (const name of names) await enterprises.add(name);
  const scanned = await answers();
  expect(scanned.filter(([, found]) => found.length > 0).length).toBeGreaterThan(60);
  await index();
  expect(await answers()).toEqual(scanned);
});

test('adding, renaming, deleting, restoring, importing and undoing all reach the index and the tally', async () => {
  const [first, second] = [await enterprises.add('青岚电器'), await enterprises.add('北辰机械')];
  await enterprises.data('delete', { ids: [second.id] });
  await index();
  expect(await count()).toBe(1);

  await enterprises.data('restore', { ids: [second.id] });
  await enterprises.data('update', { id: first.id, version: first.version, name: '远岫电器' });
  await Promise.all(['甲', '乙', '丙', '丁'].map((name) => enterprises.add(`${name}示例厂`)));
  expect([await count(), await count({ keyword: '远岫' }), await count({ keyword: '乙示' })]).toEqual([
    6, 1, 1,
  ]);
  expect(await enterprises.names({ keyword: 'qinglan' })).toEqual([]);

  const imported = await enterprises.import(csv('企业名称', '松涧食品', '望舒食品'));
  expect([await count(), await count({ keyword: '食品' })]).toEqual([8, 2]);
  await enterprises.step('undoImport', { id: imported.id });
  await enterprises.data('delete', { ids: [second.id] });
  expect([await count(), await count({ keyword: '食品' })]).toEqual([5, 0]);
  expect((await enterprises.data('selectDeleted', { size: 1 })).totalElements).toBe(3);
  await server.write(({ db }) =>
    db.deleteFrom('enterprise').where('id', 'in', [first.id, second.id]).execute(),
  );
  expect(await count()).toBe(4);
});

test('a whole mobile number is still found, and a scope still limits the count', async () => {
  await enterprises.add({ name: '青岚电器', mobile: '19900000001' });
  await enterprises.add('北辰机械');
  await server.addRole('own', { scope: 'own', permissions: ['expert:view', 'expert:add'] });
  const experts = new Records('expert', () => server.admin);
  const own = experts.as(await server.addAccount('clerk', { roles: ['own'] }));
  for (const [records, name] of [
    [experts, '甲'],
    [own, '乙'],
    [own, '丙'],
  ])
    await records.add(name);
  await index();
  expect(await enterprises.names({ keyword: '199 0000 0001' })).toEqual(['青岚电器']);
  expect([await count({}, experts), await count({}, own)]).toEqual([3, 2]);
});

test('a half-filled index is not used and is finished later; a common word is counted whole', async () => {
  await addMany(1100);
  const { system } = server.store;
  const stop = new AbortController();
  const write = (work) => system.write(work).finally(() => stop.abort());
  await indexLargeTables(
    {
      ...system,
      write,
      catalog: {
        ...system.catalog,
        modules: [{ records: recordTypes(system.catalog).filter(({ name }) => name === 'enterprise') }],
      },
    },
    stop.signal,
    2,
  );
  expect(await indexState()).toEqual([{ filledTo: expect.any(String) }]);
  expect(await enterprises.names({ keyword: '1099号' })).toEqual(['示例1099号厂']);

  await Promise.all([index(), index()]);
  expect(await system.sideIndex.candidates(server.db, 'enterprise', '号厂', 2000)).toHaveLength(1100);
  // Entered five times more, which makes 示例 too common to look up.
  for (let again = 0; again < 5; again += 1)
    await server.write(({ db, sideIndex }) => sideIndex.add(db, 'enterprise', sql`1 = 1`));
  expect([await count(), await count({ keyword: '示例' }), await count({ keyword: '示例 99号' })]).toEqual([
    1100, 1100, 11,
  ]);
});

test('an upgrade drops the indexes, which its migrations might leave behind their tables', async () => {
  await addMany(2);
  await index();
  await server.stop();
  const upgrade = { name: 'later', up: () => Promise.resolve() };
  await server.start([...modules, { name: 'domain', migrations: [upgrade], routes: [], permissions: [] }]);
  expect(await indexState()).toEqual([]);
  await enterprises.add('青岚电器');
  await index();
  expect([await count(), await count({ keyword: '青岚' })]).toEqual([3, 1]);
});

test.each(ENGINES)(
  'a backup of an indexed store restores over one on %s, and is indexed anew',
  async (engine) => {
    await addMany(3);
    await index();
    const copy = await spare(engine);
    await copy.start();
    await index(copy);
    expect(await copy.rows('sideIndex')).not.toEqual([]);
    await copy.stop();
    await copy.restore(await backupOf(server));
    await copy.start();
    expect(await copy.rows('sideIndex')).toEqual([]);
    await index(copy);
    const restored = enterprises.as(copy.admin);
    expect([await count({}, restored), await count({ keyword: '2号' }, restored)]).toEqual([3, 1]);
  },
);
