// Generated from the catalog: each record type, and each of its routes that takes a record's id.
// Actions have a sweep of their own.
import { beforeEach, describe, expect, test } from '@jest/globals';
import { isInput } from '@qmc/contract';
import { sensitiveFields } from '@qmc/records/contract';
import { addRecord, deleteRecords, setAside } from '@qmc/records/server';
import { registered } from '@qmc/server-kit';
import { addSample, markOf, modules, Records, sampleValues, useServer } from '@qmc/testing';

const server = useServer();
const WEST = markOf('west');
const PDF = Buffer.from('%PDF-1.4\n%%EOF');
// They take the id of an import, which belongs to its uploader.
const OF_IMPORTS = /Import$|^(importDetail|rejectedRows)$/;
const READS = [
  'detail',
  'history',
  'selectFiles',
  'export',
  'timeline',
  'checkSample',
  'printSample',
  'previewIssue',
  'selectContents',
  'selectSite',
  'exportComments',
  'draftNotice',
];

const operations = registered({ modules }, 'routes').map(({ operation }) => operation);
function verbsOf({ area, name }) {
  const prefix = `/api/${area}Manage/${name}/`;
  return new Map(
    operations
      .filter(({ path }) => path.startsWith(prefix))
      .map((each) => [each.path.slice(prefix.length), each]),
  );
}
const types = registered({ modules }, 'records').filter((type) => verbsOf(type).has('selectList'));

const staff = {};
beforeEach(async () => {
  await server.addRole('local', { scope: 'unit', permissions: [...server.store.catalog.permissions.keys()] });
  for (const unitId of ['east', 'west']) {
    await server.addUnit(unitId);
    staff[unitId] = await server.addAccount(`of-${unitId}`, { roles: ['local'], unitId });
  }
});

/** A body for a route, made of the inputs that it declares. Undefined unless it names a record. */
function bodyFor(type, { input: { shape = {} } }, records) {
  const { id, version } = records.at(-1);
  const targets = records.map((record) => ({ id: record.id, version: record.version }));
  const known = {
    id,
    version,
    ids: targets.map((each) => each.id),
    records: targets,
    values: {},
    reason: '原因',
  };
  const more = {
    field: sensitiveFields(type)[0],
    format: 'csv',
    keep: targets[0],
    drop: targets.at(-1),
    grant: ['unit:view'],
    originalIds: [id],
    entries: [],
    revision: 0,
    provider: 'wecom',
    subject: null,
  };
  if (!['id', 'ids', 'records', 'drop'].some((key) => key in shape) || 'file' in shape) return undefined;
  // A route that needs fields of the record gets those that it has.
  const needed = Object.entries(shape).flatMap(([key, schema]) =>
    type.fields[key] && !schema.safeParse(undefined).success ? [[key, records.at(-1)[key]]] : [],
  );
  return Object.fromEntries([
    ...needed,
    ...Object.entries({ ...known, ...more }).filter(
      ([key]) => key in shape && !(type.fields[key] && isInput(type.fields[key])),
    ),
  ]);
}

describe.each(types.map((type) => [type.name, type]))("another unit's %s", (name, type) => {
  const verbs = verbsOf(type);
  const isHidden = type.readable === 'within-scope';
  const api = (client) => new Records(name, () => client, type.area);
  const stored = async () => (await server.rows(name)).toSorted((a, b) => (a.id < b.id ? -1 : 1));

  test('is out of reach by every route, alone or in a batch, while its owners work on it', async () => {
    const [mine, theirs, binned] = await server.write(async (context) => {
      const added = [];
      for (const unitId of ['east', 'west', 'west']) added.push(await addSample(context, type, unitId));
      await deleteRecords(context, type, [added[2].id]);
      return added;
    });
    const [east, west] = [api(staff.east), api(staff.west)];
    const file =
      verbs.has('attach') && (await west.upload('attach', `${WEST}.pdf`, PDF, { id: theirs.id })).data;
    const removed = file && (await west.upload('attach', `${WEST}.pdf`, PDF, { id: theirs.id })).data;
    if (removed) await server.write((context) => setAside(context, { name: removed.id, resource: name }));
    const current = { ...theirs, version: theirs.version + (file ? 2 : 0) };
    const before = [await stored(), await server.rows('upload')];

    const probes = [];
    const refused = (what, send, also = []) =>
      probes.push({ what, send, statuses: [isHidden ? 404 : 403, ...also] });
    const blind = (what, send) => probes.push({ what, send, statuses: [200] });
    for (const [verb, operation] of verbs) {
      if (
        OF_IMPORTS.test(verb) ||
        !bodyFor(type, operation, [current]) ||
        (READS.includes(verb) && !isHidden) ||
        type.actions?.[verb]
      )
        continue;
      const target = verb === 'restore' ? binned : current;
      for (const batch of 'drop' in operation.input.shape
        ? [
            [mine, target],
            [target, mine],
          ]
        : [[target], [mine, target]]) {
        // A guard may first find fault with the caller's own record in the batch.
        const also = batch.length > 1 && verb === 'updateMany' ? [403] : [];
        (['export', 'selectQueue'].includes(verb) ? blind : refused)(
          verb,
          () => east.post(verb, bodyFor(type, operation, batch)),
          also,
        );
      }
    }
    if (file) {
      refused('attach', () => east.upload('attach', 'a.pdf', PDF, { id: theirs.id }));
      refused('detach', () => east.post('detach', { fileId: file.id }));
      refused('reattach', () => east.post('reattach', { fileId: removed.id }));
      if (isHidden) refused('file', () => staff.east.get(east.url(`file/${file.id}`)));
    }
    if (verbs.has('selectDeleted')) blind('bin', () => east.post('selectDeleted'));
    if (isHidden) {
      // What the probes look for is there to be found.
      if (type.fields[type.title].searchable)
        expect((await west.list({ keyword: WEST })).map(({ id }) => id)).toContain(theirs.id);
      blind('list', () => east.post('selectList'));
      blind('keyword', () => east.post('selectList', { keyword: WEST }));
      blind('search', () => staff.east.post('/api/user/search', { keyword: 'mark' }));
      if (verbs.has('export')) blind('export', () => east.post('export', { format: 'csv' }));
    }

    // All at once, between the owner's own calls, as a scope kept anywhere but in the request would cross over.
    const replies = await Promise.all(probes.flatMap(({ send }) => [send(), west.post('selectList')]));
    for (const [index, { what, statuses }] of probes.entries()) {
      const [{ status, response }, owners] = replies.slice(2 * index);

      expect([what, statuses.includes(status) || response.body]).toEqual([what, true]);
      const secrets = isHidden ? [theirs.id, binned.id, WEST] : what === 'bin' ? [binned.id] : [];
      expect([what, secrets.filter((text) => response.body.includes(text))]).toEqual([what, []]);
      expect(owners.response.body).toContain(theirs.id);
    }
    expect([await stored(), await server.rows('upload')]).toEqual(before);
    const { response: logged } = await staff.east.post('/api/systemManage/operationLog/selectList');
    expect([logged.body.includes('被拒绝'), isHidden && logged.body.includes(WEST)]).toEqual([
      verbs.has('update'),
      false,
    ]);
    expect((await east.list()).map(({ id }) => id)).toContain(mine.id);
    if (verbs.has('delete')) expect(await east.data('delete', { ids: [mine.id] })).toEqual({ count: 1 });
  });

  // An import never changes a notice or an audit, as their own tests show.
  if (verbs.has('import') && !['notice', 'surveillance'].includes(type.name)) {
    test.each([
      ['its id', true],
      ['its keys', false],
    ])('is not changed by an import that names it by %s', async (_by, withId) => {
      const west = api(staff.west);
      const { id } = await server.write((context) => addSample(context, type, 'west'));
      const [field] = Object.entries(type.fields).findLast(
        ([, each]) => each.type === 'text' && !each.required,
      );
      await west.data('update', { id, version: 1, [field]: 'before' });
      const exported = String(await west.download('export', { format: 'csv', ids: [id] }));
      const file = Buffer.from(exported.replace('before', 'after').replace(id, withId ? id : ''));
      const held = async () => (await stored()).find((row) => row.id === id)[field];

      const { counts } = await api(staff.east).import(file);
      expect([counts.updated, counts.unchanged, await held()]).toEqual([0, 0, 'before']);
      await west.import(file);
      expect(await held()).toBe('after');
    });
  }
});

test("the home page counts nothing of another unit's that a list would hide", async () => {
  const hidden = types.filter(({ readable }) => readable === 'within-scope');
  const samples = await server.write(async (context) => {
    const values = [];
    for (const type of hidden) values.push(await sampleValues(context, type, 'west'));
    return values;
  });
  const tiles = async (client) => (await client.get('/api/user/dashboard')).data.tiles;
  const before = [await tiles(staff.east), await tiles(staff.west)];
  await server.write(async (context) => {
    for (const [index, type] of hidden.entries())
      await addRecord(context, type, samples[index], { unitId: 'west' });
  });
  expect(await tiles(staff.east)).toEqual(before[0]);
  expect(await tiles(staff.west)).not.toEqual(before[1]);
});
