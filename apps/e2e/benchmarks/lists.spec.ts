import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from '../cluster/support/fixtures';
import { query } from '../cluster/support/site';
import { enterpriseRow } from '../support/enterprise-table';
import { Program } from '../support/program';
import { callerOf, medians, signedIn } from './support/caller';
import { copyRows, ENGINES, fillLarge, onEngine, ROWS, serveIndexed } from './support/large-site';

const support = (file) => new URL(`support/${file}`, import.meta.url);
const RARE = '鹭洲';
const SOME = '青岚';
const COMMON = '科技';

async function addRare(call) {
  const added = [];
  for (const trade of ['电器', '机械', '食品'])
    added.push(await call('add', { name: `${RARE}示例${trade}厂` }));
  return added[0];
}

const row = ([reference, measured]) => ({ reference, measured, ratio: +(measured / reference).toFixed(1) });

/** The queries of each search, as a server of its own runs them: all, and those on the enterprises alone. */
async function queriesOf(site, searches) {
  const qmc = await site.instance().start([], { NODE_OPTIONS: `--import ${support('record-sql.js')}` });
  const clerk = await signedIn(site, qmc.port, 'clerk');
  const found = {};
  for (const [name, keyword] of searches) {
    const tries = [];
    while (tries.length < 3) {
      await sleep(100);
      qmc.server.output = '';
      await clerk('selectList', { keyword });
      tries.push(JSON.parse((await qmc.server.printed(/queries (.+)\n/))[1]));
    }
    // Background work may fall into one of them.
    const [all] = tries.sort((a, b) => a.length - b.length);
    found[`${name}/all`] = all;
    found[`${name}/own`] = all.filter(({ sql }) => /"(enterprise|row_tally)/.test(sql));
  }
  await qmc.stop();
  return found;
}

test('the list at 100,000 enterprises against a bare route, in ms', async ({ siteOn }) => {
  test.setTimeout(600_000);
  const searches = Object.entries({ list: undefined, rare: RARE, some: SOME, common: COMMON });
  const site = siteOn({});
  await fillLarge(site);
  const qmc = await serveIndexed(site);
  const clerk = await signedIn(site, qmc.port, 'clerk');
  await addRare(clerk);
  const file = join(site.folder, 'queries.json');
  await writeFile(file, JSON.stringify(await queriesOf(site, searches)));
  const program = new Program(
    [fileURLToPath(support('bare-route.js')), join(qmc.dataDir, 'qmc.sqlite'), file],
    {},
  );
  const results = {};
  try {
    const bare = callerOf(Number((await program.printed(/http:\S+:(\d+)\n/))[1]));
    for (const [name, keyword] of searches) {
      const calls = [
        () => clerk('selectList', { keyword }),
        () => bare(`${name}/all`, {}),
        () => bare(`${name}/own`, {}),
      ];
      const [reply, ...others] = await Promise.all(calls.map((call) => call()));
      for (const { content } of others)
        expect(content).toMatchObject(reply.content.map(({ id }) => ({ id })));
      const [measured, all, own] = await medians(calls);
      results[name] = {
        found: reply.totalElements,
        ...row([all, measured]),
        'to its own SQL': row([own, measured]).ratio,
      };
    }
  } finally {
    await program.stop();
  }
  console.table(results);
  // The aim is 2 for all. Where the SQL takes a millisecond or two, a request's fixed cost keeps it out of reach.
  for (const [name, limit] of Object.entries({ list: 3, rare: 3, some: 2, common: 2 }))
    expect.soft(results[name].ratio, name).toBeLessThanOrEqual(limit);
});

async function tenfold(site, siteOn) {
  const url = site.env.QMC_DATABASE_URL;
  if (url) await query(new URL('/template1', url).href, 'create database tenfold template postgres');
  const large = siteOn(url ? { QMC_DATABASE_URL: new URL('/tenfold', url).href } : {});
  await cp(site.folder, large.folder, { recursive: true });
  large.instance();
  for (let copy = 1; copy < 10; copy += 1) {
    // Older than the originals, by their ids.
    const id = (column) => `'00${copy}' || ${column}`;
    await copyRows(large, 'enterprise', `id > '01'`, { id: id('id'), credit_code: 'null' });
    await copyRows(large, 'record_history', `resource = 'enterprise' and record_id > '01'`, {
      record_id: id('record_id'),
    });
  }
  return large;
}

for (const engine of ENGINES)
  test(`at 1,000,000 enterprises against 100,000 on ${engine}, in ms`, async ({ siteOn }) => {
    test.setTimeout(1_800_000);
    await onEngine(engine, async (env) => {
      const site = siteOn(env);
      await fillLarge(site);
      const sites = [site, await tenfold(site, siteOn)];
      const clerks = [];
      for (const each of sites) {
        const call = await signedIn(each, (await serveIndexed(each)).port, 'clerk');
        clerks.push({ call, id: (await addRare(call)).id });
      }
      const [few, many] = await Promise.all(clerks.map(({ call }) => call('selectList', {})));
      expect([few.totalElements > ROWS, many.totalElements > 10 * ROWS]).toEqual([true, true]);

      const results = {};
      for (const [name, ask] of Object.entries({
        'first page': ({ call }) => call('selectList', {}),
        'rare word': ({ call }) => call('selectList', { keyword: RARE }),
        'credit code': ({ call }) => call('selectList', { keyword: enterpriseRow(4321)[1] }),
        history: ({ call, id }) => call('history', { id }),
        'common word': ({ call }) => call('selectList', { keyword: COMMON }),
      })) {
        const found = (await ask(clerks[1])).totalElements;
        expect(found).toBeGreaterThan(0);
        results[name] = { found, ...row(await medians(clerks.map((clerk) => () => ask(clerk)))) };
      }
      console.table(results);
      for (const each of sites) await each.stop();
      for (const name of ['first page', 'rare word', 'history'])
        expect.soft(results[name].ratio, name).toBeLessThanOrEqual(3);
    });
  });
