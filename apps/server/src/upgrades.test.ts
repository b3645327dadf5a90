import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { checkUpgrade } from '@qmc/database';
import { defineRecord, recordApi, recordPermissions } from '@qmc/records/contract';
import { mergeRecords, recordEngine, recordRoutes } from '@qmc/records/server';
import { migrationsOf, openStore, queueSystemJob } from '@qmc/server-kit';
import {
  backupOf,
  emptyStore,
  ENGINES,
  installBuild,
  modules,
  registryOf,
  releaseOf,
  TestServer,
  useSpareServers,
} from '@qmc/testing';
import { sql } from 'kysely';

const API = '/api/qualityManage/course';
const RELEASE = '/api/systemManage/release';
const TABLE = {
  name: '001-courses',
  adds: { tables: { course: { columns: { name: 'text', nameSort: 'sortableText' }, unique: [['name']] } } },
};
const ROOMS = {
  name: '002-rooms',
  adds: {
    tables: { booking: { columns: { courseId: 'text', day: 'text' }, key: ['courseId', 'day'] } },
    columns: { course: { room: 'text', seats: { type: 'integer', default: 20 } } },
    indexes: { course: [['room']] },
  },
  fills: { course: { room: sql`'room of ' || name` } },
};

function program(migrations, fields = {}, more = {}) {
  const name = { type: 'name', label: '名称', max: 50, required: true, searchable: true };
  const course = defineRecord({
    name: 'course',
    area: 'quality',
    label: '课程',
    title: 'name',
    match: [['name']],
    readable: 'association-wide',
    fields: { name, ...fields },
  });
  const permissions = recordPermissions(course, { editors: [], readers: [] });
  return [
    ...modules,
    {
      name: 'courses',
      migrations,
      records: [course],
      permissions,
      routes: recordRoutes(recordApi(course)),
      ...more,
    },
  ];
}

const PROGRAMS = {
  old: program([TABLE]),
  new: program([TABLE, ROOMS], { room: { type: 'text', label: '教室', max: 50, searchable: true } }),
  stopping: program([
    TABLE,
    ROOMS,
    {
      name: '003-no-names',
      up: ({ db }) => db.schema.alterTable('course').renameColumn('seats', 'places').execute(),
    },
  ]),
};

const spare = useSpareServers();
let location;
let servers;
beforeEach(async () => {
  location = await emptyStore();
  servers = [];
});
afterEach(async () => {
  for (const server of servers) if (server.app) await server.stop();
  await location.remove();
});

async function start(version) {
  const server = Object.assign(new TestServer(), { location, version });
  await server.open(PROGRAMS[version]);
  servers.push(server);
  return server;
}

const add = (server, values) => server.admin.data(`${API}/add`, values);
const found = async (server, keyword?) => (await server.admin.data(`${API}/selectList`, { keyword })).content;
const rooms = async (server) =>
  Object.fromEntries((await server.rows('course')).map(({ name, room }) => [name, room]));

test('a compatible migration runs beside a live server, fills every row, and keeps the search index', async () => {
  const old = await start('old');
  await add(old, { name: 'a' });
  const [first] = await old.rows('course');
  // More than two batches.
  for (let from = 0; from < 1200; from += 400)
    await old.insert(
      'course',
      Array.from({ length: 400 }, (_, at) => ({ ...first, id: `0-${from + at}`, name: `n${from + at}` })),
    );
  const [indexLargeTables] = recordEngine.soonAndHourly;
  await indexLargeTables(old.store.system, new AbortController().signal, 1000);
  const indexes = await old.rows('sideIndex');
  expect(indexes).toEqual([{ name: 'course', filledTo: null }]);
  const plan = await checkUpgrade(old.store.database, migrationsOf(PROGRAMS.new));
  expect([plan.pending.map(([id]) => id), plan.needsStop]).toEqual([['courses/002-rooms'], false]);

  const next = await start('new');
  expect(next.store.upgradeBackup).toBeUndefined();
  expect(await next.rows('sideIndex')).toEqual(indexes);
  expect(
    (await next.rows('course')).filter(({ name, room, seats }) => room !== `room of ${name}` || seats !== 20),
  ).toEqual([]);
  expect(await found(next, 'room n1199')).toMatchObject([{ name: 'n1199', version: 1 }]);
  await expect(
    next.write(({ db }) => db.schema.dropIndex('course_on_room').execute()),
  ).resolves.toBeUndefined();
  expect(await add(old, { name: 'b' })).not.toHaveProperty('room');
});

test('the older program erases nothing that it does not know, and going forward makes up for its work', async () => {
  const first = await start('new');
  const { id } = await add(first, { name: 'a', room: 'attic' });
  await add(first, { name: 'blank' });
  await first.stop();

  const old = await start('old');
  await old.admin.data(`${API}/update`, { id, version: 1, name: 'renamed' });
  await old.admin.data(`${API}/delete`, { ids: [id] });
  await old.admin.data(`${API}/restore`, { ids: [id] });
  expect((await old.admin.data(`${API}/history`, { id })).totalElements).toBe(4);
  await add(old, { name: 'b' });
  await old.stop();

  const again = await start('new');
  expect(await rooms(again)).toEqual({ renamed: 'attic', blank: null, b: 'room of b' });
  expect(await found(again, 'attic')).toMatchObject([{ name: 'renamed' }]);

  // With no older program at work, a blank is what its user meant.
  await add(again, { name: 'c' });
  await again.store.catchUp();
  expect(await rooms(again)).toMatchObject({ c: null });
});

test('rows that an older instance adds beside the newer one are filled, even if it never says so', async () => {
  const [old, next] = [await start('old'), await start('new')];
  await add(old, { name: 'late' });
  await next.store.catchUp();
  expect(await rooms(next)).toEqual({ late: 'room of late' });
});

test("an older program's merge carries the newer columns over", async () => {
  const [old, next] = [await start('old'), await start('new')];
  const [keep, drop] = [await add(next, { name: 'a' }), await add(next, { name: 'b', room: 'attic' })];
  await old.write((context) => mergeRecords(context, PROGRAMS.old.at(-1).records[0], { keep, drop }));
  expect(await found(next)).toMatchObject([{ name: 'a', room: 'attic' }]);
});

test('an older instance does not write an import that has a newer column', async () => {
  const [old, next] = [await start('old'), await start('new')];
  next.startWork();
  const { id } = (await next.admin.upload(`${API}/import`, 'a.csv', '名称,教室\n甲,阁楼\n')).data;
  const reaches = async (wanted) => {
    while (!wanted(await next.admin.data(`${API}/importDetail`, { id }))) await sleep(20);
  };
  await reaches(({ state }) => state === 'ready');
  await next.stopWork();
  await next.admin.data(`${API}/commitImport`, { id });
  old.startWork();
  await reaches(({ halted, state }) => halted ?? state === 'done');
  expect([await old.rows('job'), await old.rows('course')]).toMatchObject([
    [{ error: expect.stringContaining('新版本') }],
    [],
  ]);
});

test.each(ENGINES)(
  "the older program's backup holds the newer columns, and it restores them on %s",
  async (engine) => {
    const first = await start('new');
    await add(first, { name: 'a', room: 'attic' });
    await first.insert('booking', { courseId: 'a', day: '2027-01-04' });
    await first.stop();
    const target = await spare(engine);
    await target.restore(await backupOf(await start('old')), PROGRAMS.old);
    await target.open(PROGRAMS.new);
    expect([await rooms(target), await target.rows('booking')]).toEqual([
      { a: 'attic' },
      [{ courseId: 'a', day: '2027-01-04' }],
    ]);
  },
);

test('a migration that needs a stop is refused beside a server, with those before it; afterwards no older program opens the store', async () => {
  const old = await start('old');
  await add(old, { name: 'a' });
  const schema = () => old.db.introspection.getTables();
  const before = await schema();
  const { columns } = before.find(({ name }) => name === 'course');
  expect(columns.find(({ name }) => name === 'version')).toMatchObject({ isNullable: false });
  expect(await checkUpgrade(old.store.database, migrationsOf(PROGRAMS.stopping))).toMatchObject({
    needsStop: true,
  });
  await expect(start('stopping')).rejects.toThrow('courses/003-no-names needs a stop');
  expect(await schema()).toEqual(before);

  await old.stop();
  const next = await start('stopping');
  expect([await rooms(next), next.store.upgradeBackup]).toEqual([
    { a: 'room of a' },
    expect.stringContaining('before-upgrade'),
  ]);
  await expect(start('new')).rejects.toThrow('newer qmc (migration courses/003-no-names)');
});

test.each([
  [{ adds: { drops: { course: ['name'] } } }, 'has `drops`'],
  [{ adds: { columns: { recoveryCode: { hint: 'text' } } } }, 'recoveryCode is no record table'],
  [{ adds: {}, up: () => Promise.resolve() }, 'has `up`'],
  [{ adds: {}, fills: { course: { name: sql`'x'` } } }, 'fills course.name, which it does not add'],
  [{ adds: { columns: { course: { 'a"b': 'text' } } } }, 'which is not in camelCase'],
])('a migration that would do more than add cannot pass for compatible: %#', async (migration, cause) => {
  await expect(openStore(location, program([TABLE, { name: '002-wrong', ...migration }]))).rejects.toThrow(
    cause,
  );
});

test("a newer program's kind of job waits for it", async () => {
  const old = await start('old');
  await old.write((context) => queueSystemJob(context, 'newer-kind', 'one'));
  old.startWork();
  old.store.system.wakeJobs();
  await old.stopWork();
  expect(await old.rows('job')).toMatchObject([{ state: 'pending', attempts: 0 }]);
});

if (ENGINES.includes('PostgreSQL'))
  test('a migration gives way to a long transaction, and lets other queries pass meanwhile', async () => {
    const old = await start('old');
    let starting;
    await old.write(async ({ db }) => {
      await db.selectFrom('course').selectAll().execute();
      starting = start('new');
      const waiting = sql`select 1 from pg_locks where relation = 'course'::regclass and not granted`;
      while ((await waiting.execute(old.db)).rows.length === 0) await sleep(10);
      // It would wait for ever behind a migration that waits for this transaction.
      await add(old, { name: 'meanwhile' });
    });
    expect(await rooms(await starting)).toEqual({ meanwhile: 'room of meanwhile' });
  });

const usingRooms = { operations: [{ method: 'POST', path: `${API}/add`, input: ['name', 'room'] }] };
const BUILDS = { old: releaseOf('demo', 'b1'), new: releaseOf('demo', 'b2', undefined, usingRooms) };

async function serve(version) {
  const server = await start(version);
  return Object.assign(server, { notes: (await installBuild(server.store, [BUILDS[version]])).join() });
}

const given = async (server) => (await server.admin.get('/api/user/console')).data.releases[0].version;
const notice = (server) => modules.find(({ name }) => name === 'shell').everySecond[0](server.store.system);

test('a release goes live only when every instance can serve it', async () => {
  const [old, next] = [await serve('old'), await serve('new')];
  expect(next.notes).toContain('Instances run new and old');
  expect([await given(old), await given(next)]).toEqual(['b1', 'b1']);
  expect((await next.admin.post(`${RELEASE}/promote`, { remote: 'demo', version: 'b2' })).msgEn).toContain(
    'does not take room',
  );
  expect(
    (await old.admin.data(`${RELEASE}/selectServers`)).instances.map(({ version }) => version).sort(),
  ).toEqual(['new', 'old']);

  await old.stop();
  await notice(next);
  expect(await given(next)).toBe('b2');
});

test('going back falls back from a live release that the older server cannot serve, and going forward returns to it', async () => {
  await (await serve('old')).stop();
  const next = await serve('new');
  await next.admin.data(`${RELEASE}/promote`, { remote: 'demo', version: 'b2' });
  await registryOf(next).addPage('Rooms', { permission: 'room:view' });
  const old = await serve('old');
  expect(old.notes).toMatch(/users get demo b1, because b2 no longer passes the gate: .* does not take room/);
  expect([await given(old), await given(next)]).toEqual(['b1', 'b1']);
  await next.stop();
  await notice(old);
  expect((await old.admin.data(`${RELEASE}/selectRemotes`)).remotes).toMatchObject([
    { live: 'b2', standIn: 'b1' },
  ]);
  expect((await old.admin.data(`${RELEASE}/check`, { remote: 'demo', version: 'b1' })).problems).toEqual([]);

  await old.stop();
  const again = await serve('new');
  expect(await given(again)).toBe('b2');
  expect((await again.admin.data(`${RELEASE}/selectServers`)).changes).toMatchObject([
    { kind: 'upgrade', version: 'new', migrations: [] },
    { kind: 'back', previous: 'new', version: 'old' },
    { kind: 'upgrade', migrations: ['courses/002-rooms'], neededStop: false },
    { kind: 'start', version: 'old' },
  ]);
});
