import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../cluster/support/fixtures';
import { rawRequest } from '../cluster/support/network';
import { Program, runNode } from '../support/program';
import { milliseconds, percentile, signedIn } from './support/caller';
import { copyRows, ENGINES, onEngine } from './support/large-site';

const SITE = '/outlet/web/www/';
const script = (name) => fileURLToPath(new URL(`support/${name}.js`, import.meta.url));

/** Adds copies of a published notice, numbered from `first`: 30 a day, each with some 600 characters. */
async function addNotices(site, first, last) {
  const [{ id }] = await site.sql(`select id from notice where title like '%评审员继续教育%'`);
  const copy = `'ffffffff-0000-7000-8000-' || substr(cast(1000000000000 + i as text), 2)`;
  const day = site.env.QMC_DATABASE_URL
    ? `to_char(date '2026-01-01' - i / 30, 'YYYY-MM-DD')`
    : `date('2026-01-01', '-' || (i / 30) || ' days')`;
  const body = `body || '<p>${'各单位要对照标准查找差距，按期报送整改情况。'.repeat(20)}编号' || i || '号</p>'`;
  const own = {
    id: copy,
    notice_id: copy,
    title: `title || i`,
    number: 'null',
    published_at: `${day} || ' 09:00'`,
    listed_at: `${day} || ' 09:00'`,
    body,
  };
  for (const table of ['notice', 'notice_edition', 'notice_delivery']) {
    const columns = Object.keys((await site.sql(`select * from ${table} limit 1`))[0]);
    await site.sql(`insert into ${table} (${columns.join()})
      with recursive n (i) as (select ${first} union all select i + 1 from n where i < ${last})
      select ${columns.map((name) => own[name] ?? name).join()} from n, ${table} where ${table === 'notice' ? 'id' : 'notice_id'} = '${id}'`);
  }
}

async function serveWith(site, first, last) {
  await addNotices(site, first, last);
  const qmc = await site.instance({ QMC_TRUST_PROXY: '127.0.0.1' }).start();
  const isReady = async () =>
    (await site.count('notice_text')) > last &&
    (await site.count(`side_index where name = 'noticeText' and filled_to is null`)) === 1;
  await expect.poll(isReady, { timeout: 900_000, intervals: [2000] }).toBe(true);
  if (last >= 50_000)
    await expect
      .poll(() => site.count(`side_index where name = 'notice' and filled_to is null`), { timeout: 300_000 })
      .toBe(1);
  if (site.env.QMC_DATABASE_URL) await site.sql('vacuum analyze');
  return qmc;
}

/** The median ms of each, asked for under a new address every time, and after the server's rest. */
async function uncached({ port }, paths) {
  const times = {};
  for (const [name, path] of Object.entries(paths)) {
    const each = [];
    for (let count = 0; count < 80; count += 1) {
      const address = `${path}${path.includes('?') ? '&' : '?'}new=${count}`;
      each.push(
        await milliseconds(async () =>
          expect(
            (
              await rawRequest(port, encodeURI(address), {
                headers: { 'x-forwarded-for': `10.1.0.${count}` },
              })
            ).status,
          ).toBe(200),
        ),
      );
      await sleep(2 * each.at(-1));
    }
    times[name] = percentile(each.slice(40), 0.5);
  }
  return times;
}

async function visit(port, path, seconds = 4) {
  const { rate, statuses } = JSON.parse(
    (await runNode([script('visitors'), port, encodeURI(path), seconds].map(String), {})).stdout,
  );
  expect(statuses.filter((status) => status !== '200')).toEqual([]);
  return rate;
}

/** A clerk's list, asked for with a short pause until `busy` ends. */
async function clerkDuring(call, busy) {
  const times = [];
  let rate;
  void busy.then((result) => (rate = result ?? 0));
  await sleep(500);
  for (; rate === undefined; await sleep(5 + 10 * Math.random()))
    times.push(await milliseconds(() => call('selectList', {})));
  return { median: percentile(times, 0.5), p95: percentile(times, 0.95), rate };
}

for (const engine of ENGINES)
  test(`a site with 50,000 notices, on ${engine}`, async ({ siteOn }) => {
    test.setTimeout(1_200_000);
    await onEngine(engine, async (env) => {
      const site = siteOn(env);
      await (await site.instance().start(['--demo'])).stop();
      const [{ id: columnId }] = await site.sql(
        `select id from platform_column where name = '通知公告' order by id`,
      );
      const paths = {
        home: SITE,
        column: `${SITE}columns/${columnId}?page=3`,
        notice: `${SITE}notices/ffffffff-0000-7000-8000-000000000042`,
        'common word': `${SITE}search?q=整改`,
        'rare word': `${SITE}search?q=编号4321号`,
        'no such word': `${SITE}search?q=火星`,
        feed: `${SITE}feed.xml`,
        'five as JSON': '/outlet/sites/www/notices?size=5',
      };
      // From the demo's few dozen to over 50,000.
      for (let round = 0; round < 11; round += 1)
        await copyRows(site, 'certificate', '1 = 1', {
          id: `id || '${round}x'`,
          number: `number || '-${round}'`,
          predecessor_id: 'null',
          batch_id: 'null',
        });
      let qmc = await serveWith(site, 1, 5000);
      const small = await uncached(qmc, paths);
      await qmc.stop();
      qmc = await serveWith(site, 5001, 50_000);
      const large = await uncached(qmc, paths);
      console.table(
        Object.fromEntries(
          Object.keys(paths).map((name) => [name, { '5,000': small[name], '50,000': large[name] }]),
        ),
      );
      for (const name of Object.keys(paths))
        expect.soft(large[name] / small[name], name).toBeLessThanOrEqual(2);
      const once = async (path) =>
        Math.round(await milliseconds(() => rawRequest(qmc.port, encodeURI(SITE + path))));
      console.log({
        sitemapMs: await once('sitemap.xml'),
        certificates: await site.count('certificate'),
        byNameMs: await once('certificates?q=没有这家'),
      });

      const file = join(site.folder, 'page.gz');
      await writeFile(file, gzipSync((await rawRequest(qmc.port, SITE)).text));
      const bare = new Program([script('bare-page'), file], {});
      const [, barePort] = await bare.printed(/:(\d+)\n/);
      const rates = { bare: [], cached: [] };
      for (let round = 0; round < 4; round += 1) {
        rates.bare.push(await visit(barePort, SITE, 2));
        rates.cached.push(await visit(qmc.port, SITE, 2));
      }
      await bare.stop();
      const share = percentile(rates.cached.slice(1), 0.5) / percentile(rates.bare.slice(1), 0.5);
      console.log(rates, { share });
      expect.soft(share).toBeGreaterThanOrEqual(0.5);

      const clerk = await signedIn(site, qmc.port, 'clerk');
      await clerkDuring(clerk, sleep(4000));
      const loads = { idle: await clerkDuring(clerk, sleep(4000)) };
      for (const [name, path] of Object.entries({
        cached: SITE,
        uncached: `${SITE}?new=$`,
        searches: `${SITE}search?q=整改&new=$`,
        JSON: paths['five as JSON'],
        sitemaps: `${SITE}sitemap.xml?new=$`,
        certificates: `${SITE}certificates?q=没有这家$`,
      }))
        loads[name] = await clerkDuring(
          clerk,
          visit(qmc.port, path, /sitemaps|certificates/.test(name) ? 15 : 4),
        );
      console.table(loads);
      for (const [name, { median }] of Object.entries(loads))
        expect.soft(median / loads.idle.median, name).toBeLessThanOrEqual(2);
      await site.stop();
    });
  });
