// Generated from the catalog: every action of every record type, from every state.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { routedActions, startsFrom, statesAfter } from '@qmc/records/contract';
import { recordTypeOf } from '@qmc/records/server';
import { registered } from '@qmc/server-kit';
import { addSample, modules, Records, sampleTools, useServer } from '@qmc/testing';

const server = useServer();
const types = registered({ modules }, 'records').filter((type) => routedActions(type).length > 0);

const staff = {};
beforeEach(async () => {
  await server.addRole('local', { scope: 'unit', permissions: [...server.store.catalog.permissions.keys()] });
  for (const unitId of ['east', 'west']) await server.addUnit(unitId);
  for (const [login, unitId] of [
    ['owner', 'west'],
    ['colleague', 'west'],
    ['outsider', 'east'],
  ])
    staff[login] = await server.addAccount(login, { roles: ['local'], unitId });
});

const typeOf = (name) => recordTypeOf(server.store.catalog, name);
/** Each domain's `testing/action-samples.ts`, where it has one. A type may have several, if no one suits all its actions. */
async function loadSamples() {
  const samples = {};
  for (const { name } of modules) {
    const path = join(process.cwd(), 'apps', name, 'testing/action-samples.ts');
    if (existsSync(path)) Object.assign(samples, (await import(path)).actionSamples);
  }
  return samples;
}

/** The part of a sample's input that an action declares. */
function inputOf(verb, { input = { reason: true } }, given) {
  const known = { reason: '原因', ...given, ...given[verb] };
  return Object.fromEntries(Object.entries(known).filter(([name]) => name in input));
}

/** Every combination of the states of a type's status fields. */
function statesOf({ fields }) {
  return Object.entries(fields)
    .filter(([, field]) => field.type === 'status')
    .reduce(
      (all, [name, { options }]) =>
        all.flatMap((state) => Object.keys(options).map((value) => ({ ...state, [name]: value }))),
      [{}],
    );
}

test.each(types.map((type) => [type.name, type]))(
  '%s: allowed.actions is what the server does, once, in scope and for the version seen',
  async (name, type) => {
    const api = (login) => new Records(name, () => staff[login], type.area);
    const stored = async ({ id }) => (await server.rows(name)).find((row) => row.id === id);
    const variants = [(await loadSamples())[name]].flat();
    const add = (state, prepare) =>
      server.write(async (context) => {
        const record = await addSample(context, type, 'west');
        const lapses = type.fields.status.lapses;
        const lapsed = lapses?.to === state.status && {
          ...('issuedOn' in type.fields && { issuedOn: addDays(today(), -9) }),
          [lapses.after]: addDays(today(), -1),
        };
        const tools = sampleTools(context, 'west');
        const { input = {}, ...columns } = (await prepare?.(tools, record, state)) ?? {};
        await tools.set(name, record.id, { ...lapsed, ...columns, ...state });
        return { ...record, input };
      });
    const listedFor = async (login, { id }) =>
      (await api(login).post('detail', { id })).data?.allowed.actions ?? [];
    const taken = new Set();

    for (const [state, prepare] of statesOf(type).flatMap((each) => variants.map((one) => [each, one]))) {
      const untouched = await add(state, prepare);
      const before = await stored(untouched);
      const listed = {
        owner: await listedFor('owner', untouched),
        colleague: await listedFor('colleague', untouched),
      };
      const row = (await api('owner').list()).find(({ id }) => id === untouched.id);
      expect([state, row?.allowed.actions, await listedFor('outsider', untouched)]).toEqual([
        state,
        listed.owner,
        [],
      ]);

      for (const [verb, action] of routedActions(type)) {
        const where = `${verb} from ${Object.values(state)}`;
        const send = async (login, record, version = record.version) => {
          const { status, response } = await api(login).post(verb, {
            records: [{ id: record.id, version }],
            ...inputOf(verb, action, record.input),
          });
          return status === 200 || status === 409 || status === 403 || status === 404
            ? status
            : response.body;
        };
        const takers = Object.keys(listed).filter((login) => listed[login].includes(verb));
        if (!startsFrom(type, verb, state)) {
          expect([where, takers, await send('owner', untouched)]).toEqual([where, [], 409]);
          continue;
        }
        expect([where, await send('outsider', untouched)]).toEqual([
          where,
          type.readable === 'within-scope' ? 404 : 403,
        ]);
        for (const login of Object.keys(listed).filter((each) => !takers.includes(each)))
          expect([where, [403, 409].includes(await send(login, untouched))]).toEqual([where, true]);
        if (takers.length === 0) continue;

        expect([where, await send(takers[0], untouched, untouched.version + 1)]).toEqual([where, 409]);
        const record = await add(state, prepare);
        const twice = await Promise.all([takers[0], takers.at(-1)].map((login) => send(login, record)));
        expect([where, twice.toSorted()]).toEqual([where, [200, 409]]);
        expect([where, await stored(record)]).toMatchObject([
          where,
          { ...statesAfter(type, action), version: record.version + 1 },
        ]);
        taken.add(verb);
      }
      expect(await stored(untouched)).toEqual(before);
    }
    expect([...taken].sort()).toEqual(
      routedActions(type)
        .map(([verb]) => verb)
        .sort(),
    );
  },
);

test('an action takes its records as ids or with versions, and a batch is all or none', async () => {
  const agencies = new Records('agency', () => staff.owner, typeOf('agency').area);
  const add = (unitId) => server.write((context) => addSample(context, typeOf('agency'), unitId));
  const [one, other, foreign] = [await add('west'), await add('west'), await add('east')];
  const status = async (body) => (await agencies.post('suspend', { reason: '原因', ...body })).status;
  const records = [{ id: one.id, version: 1 }];

  expect(await status({})).toBe(422);
  expect(await status({ records, ids: [other.id] })).toBe(422);
  expect(await status({ ids: [one.id, foreign.id] })).toBe(403);
  expect(await status({ records: [...records, { id: other.id, version: 2 }] })).toBe(409);
  expect([await status({ records }), await status({ ids: [other.id] })]).toEqual([200, 200]);
});
