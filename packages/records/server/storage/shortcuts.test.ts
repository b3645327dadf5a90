import { expect, jest, test } from '@jest/globals';
import { backupOf, csv, ENGINES, modules, Records, useServer, useSpareServers } from '@qmc/testing';
import fc from 'fast-check';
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

const idsHolding = async (word, most) =>
  (await server.store.system.sideIndex.find(server.db, 'enterprise', word, most)).ids;

/** As if every word were in too many rows to look them up. */
function makeWordsCommon() {
  const { sideIndex } = server.store.system;
  const find = sideIndex.find.bind(sideIndex);
  return jest.spyOn(sideIndex, 'find').mockImplementation((db, table, word) => find(db, table, word, 0));
}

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
    expect(await idsHolding(word, 9)).toContain(id);
  expect(await idsHolding('青辰', 9)).toEqual([]);

  await server.write(({ db }) =>
    db.insertInto('rowTally').values({ name: 'enterprise', live: 40 }).execute(),
  );
  expect([await count(), await count({ keyword: 'i' })]).toEqual([42, 2]);
});

test('any keyword finds and counts with the index what it does without, be its words rare or common', async () => {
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
    for (const keyword of keywords) {
      const { content, totalElements } = await enterprises.data('selectList', { keyword, size: 5 });
      found.push([keyword, totalElements, content.map(({ name }) => name)]);
    }
    return found;
  };
  await addMany(2);
  await index();
  for (const [at, name] of names.entries()) {
    const { id, version } = await enterprises.add(name);
    if (at % 5 === 0) await enterprises.data('update', { id, version, name: `${names[at + 1]}二厂` });
    if (at % 7 === 0) await enterprises.data('delete', { ids: [id] });
  }
  const rare = await answers();
  makeWordsCommon();
  const common = await answers();
  await server.deleteAll('sideIndex');
  const scanned = await answers();
  await server.insert('sideIndex', { name: 'enterprise', filledTo: null });
  expect(scanned.filter(([, total]) => total > 0).length).toBeGreaterThan(50);
  expect({ rare, common }).toEqual({ rare: scanned, common: scanned });
});

test('a long word is not counted in a row that has all its pieces in another order', async () => {
  for (const name of ['甲乙丙丁戊己庚辛壬', '甲乙丙丁戊己庚辛壬厂', '庚辛壬丁戊己甲乙丙'])
    await enterprises.add(name);
  await index();
  expect(await count({ keyword: '甲乙丙丁戊己庚辛壬' })).toBe(2);
});

test("a keyword reads only the rows that the index names, also through another list's reference", async () => {
  const grades = new Records('quality', () => server.admin);
  const { id } = await enterprises.add('青岚电器');
  await enterprises.add('北辰机械');
  await grades.add({ enterpriseId: id, product: '示例电表', grade: 'AAA' });
  await index();
  const totals = async () => [
    (await enterprises.names({ keyword: '青岚' })).length,
    await count({ keyword: '青岚' }, grades),
  ];
  expect(await totals()).toEqual([1, 1]);
  const find = makeWordsCommon();
  expect(await totals()).toEqual([1, 1]);
  find.mockResolvedValue({ ids: [] });
  expect(await totals()).toEqual([0, 0]);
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
  await enterprises.add({ name: '北辰机械', otherMobiles: '+85200000001' });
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
  expect(await enterprises.names({ keyword: '+85200000001' })).toEqual(['北辰机械']);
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
  expect(await idsHolding('号厂', 2000)).toHaveLength(1100);
  expect(await idsHolding('号厂', 1000)).toBeUndefined();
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

test('the console-wide search stops counting at 1,000, and says so', async () => {
  await addMany(1001);
  const found = async (keyword) => (await server.admin.data('/api/user/search', { keyword })).groups[0];
  expect(await found('号厂')).toMatchObject({ count: 1000, hasMore: true });
  expect(await found('99号厂')).toMatchObject({ count: 10, hasMore: false });
});
