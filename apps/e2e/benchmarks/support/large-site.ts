import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findPostgres, withPostgres } from '../../../../scripts/test/postgres';
import { expect, test } from '../../cluster/support/fixtures';
import type { Site } from '../../cluster/support/site';
import { enterpriseRow, HEADERS } from '../../support/enterprise-table';
import type { Env } from '../../support/program';

export const ROWS = 100_000;
export const ENGINES = ['SQLite', 'PostgreSQL'];

/** Runs `work` with the settings of an empty database. */
export async function onEngine(engine: string, work: (env: Env) => Promise<void>) {
  if (engine === 'SQLite') return work({});
  test.skip(!findPostgres(), "PostgreSQL's server programs are not installed");
  await withPostgres(findPostgres(), (url) => work({ QMC_DATABASE_URL: url }));
}

/** Starts a server, and waits until it has indexed the enterprises. */
export async function serveIndexed(site: Site) {
  const qmc = await site.instance().start();
  const indexed = () => site.count(`side_index where name = 'enterprise' and filled_to is null`);
  await expect.poll(indexed, { timeout: 900_000, intervals: [500] }).toBe(1);
  // As autovacuum would within a minute, but not in the middle of a measurement.
  if (site.env.QMC_DATABASE_URL) await site.sql('vacuum analyze');
  return qmc;
}

/** The demo, with 100,000 imported enterprises, and clerks who may change only their own unit's. */
export async function fillLarge(site: Site) {
  const qmc = await site.instance().start(['--demo']);
  await qmc.stop();
  const file = join(site.folder, 'enterprises.csv');
  const rows = [HEADERS, ...Array.from({ length: ROWS }, (_, index) => enterpriseRow(index))];
  await writeFile(file, rows.map((cells) => cells.join()).join('\n'));
  expect(JSON.parse(await qmc.succeed(['import', 'enterprise', file, '--json'])).created).toBe(ROWS);
  await site.sql(`update role set scope = 'unit-and-below' where id = 'certification-clerk'`);
}

/** Adds a copy of some rows of a table, with the given columns worked out anew. */
export async function copyRows(site: Site, table: string, which: string, own: Record<string, string>) {
  const columns = Object.keys((await site.sql(`select * from ${table} limit 1`))[0]);
  await site.sql(`insert into ${table} (${columns.join()})
    select ${columns.map((name) => own[name] ?? name).join()} from ${table} where ${which}`);
}
