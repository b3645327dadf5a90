import { join } from 'node:path';
import { readTable } from '@qmc/spreadsheet';
import { bareParse } from '@qmc/spreadsheet/testing';
import Sqlite from 'better-sqlite3';
import { HEADERS } from '../support/enterprise-table';
import { expect, test } from '../support/fixtures';
import { peakMb } from '../support/memory';
import type { Qmc } from '../support/qmc';
import { importOverHttp, largeWorkbook } from './support/import-file';

const API = '/api/qualityManage/enterprise';
const ROWS = 100_000;
const BARE_BATCH = 500;

async function seconds(work: () => unknown) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Times `work` while a clerk lists, searches and saves ten times a second, on a fixed beat. */
async function underLoad(qmc: Qmc, work: () => Promise<unknown>) {
  const calls = [
    ['lists', 'selectList', {}],
    ['saves', 'add', { name: '同时录入的示例企业' }],
    ['lists', 'selectList', { keyword: '青岚' }],
    ['saves', 'add', { name: '同时录入的示例企业' }],
  ] as const;
  await qmc.token();
  const times = { lists: [], saves: [] };
  let sent = 0;
  let peak = 0;
  const timer = setInterval(() => {
    peak = Math.max(peak, peakMb(qmc));
    const [kind, verb, body] = calls[sent++ % calls.length];
    times[kind].push(seconds(() => qmc.api(`${API}/${verb}`, body)));
  }, 100);
  const elapsed = await seconds(work).finally(() => clearInterval(timer));
  const p95 = async (all) =>
    (await Promise.all(all)).sort((a, b) => a - b)[Math.floor(all.length * 0.95)] * 1000;
  return {
    seconds: elapsed,
    listP95Ms: await p95(times.lists),
    saveP95Ms: await p95(times.saves),
    peakMb: Math.max(peak, peakMb(qmc)),
  };
}

/** Copies what the import wrote, search keys and history included, into an empty store in durable batches. */
async function bareInserts(from: Qmc, to: Qmc) {
  await to.token();
  const db = new Sqlite(join(to.dataDir, 'qmc.sqlite'));
  db.pragma('synchronous = FULL');
  const tables = [
    ['enterprise', 'credit_code is not null'],
    ['record_history', "action = 'import-add'"],
  ].map(([table, which]) => {
    const rows = from.sql(`select * from ${table} where ${which} order by rowid`).map(Object.values);
    expect(rows).toHaveLength(ROWS);
    return { rows, insert: db.prepare(`insert into ${table} values (${rows[0].map(() => '?').join()})`) };
  });
  const batch = db.transaction((start) => {
    for (const { rows, insert } of tables)
      for (const row of rows.slice(start, start + BARE_BATCH)) insert.run(row);
  });
  const elapsed = await seconds(() => {
    for (let start = 0; start < ROWS; start += BARE_BATCH) batch(start);
  });
  db.close();
  return elapsed;
}

test('importing and exporting 100,000 enterprises of 15 columns', async ({ install }) => {
  test.setTimeout(600_000);
  const content = largeWorkbook();
  const qmc = await install().start();
  const imported = await underLoad(qmc, () => importOverHttp(qmc, content));

  // Restarted, so that the peak is the export's own.
  await qmc.start();
  let exportedFile;
  const exported = await underLoad(qmc, async () => {
    exportedFile = Buffer.from(await (await qmc.post(`${API}/export`)).arrayBuffer());
  });
  await qmc.stop();

  const rowsIn = async (file) =>
    (await readTable(file, { headers: HEADERS, chunkRows: 2000 }, async () => {})).rowCount;
  const bare = {
    libraryParse: await seconds(() => bareParse(content)),
    ownParse: await seconds(() => rowsIn(content)),
    inserts: await bareInserts(qmc, install()),
  };
  const ratios = {
    toLibraryParse: imported.seconds / (bare.libraryParse + bare.inserts),
    toOwnParse: imported.seconds / (bare.ownParse + bare.inserts),
  };
  const rounded = (figures) =>
    Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, +value.toFixed(1)]));
  console.table({ import: rounded(imported), export: rounded(exported) });
  console.table({ 'bare, in seconds': rounded(bare), 'import / (parse + inserts)': rounded(ratios) });

  expect(await rowsIn(exportedFile)).toBeGreaterThanOrEqual(ROWS);
  expect.soft(ratios.toLibraryParse).toBeLessThanOrEqual(2.5);
  expect.soft(imported.peakMb).toBeLessThanOrEqual(700);
  expect.soft(exported.peakMb).toBeLessThanOrEqual(300);
  for (const { listP95Ms, saveP95Ms } of [imported, exported])
    expect.soft(Math.max(listP95Ms, saveP95Ms)).toBeLessThanOrEqual(200);
});
