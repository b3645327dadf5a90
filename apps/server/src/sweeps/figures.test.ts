// Generated from the catalog: every number of every registered figure is checked against the list that it opens.
import { beforeEach, expect, test } from '@jest/globals';
import { addDays, fenOf, today } from '@qmc/contract';
import { permissionOf, readListAddress } from '@qmc/records/contract';
import { deleteRecords } from '@qmc/records/server';
import { registered } from '@qmc/server-kit';
import { addSample, modules, Records, useDemoServer } from '@qmc/testing';

const server = useDemoServer();
const figures = registered({ modules }, 'statistics');
const statisticsOf = (client) => new Records('statistics', () => client, 'system');
const ago = (days) => addDays(today(), -days);
// Charted by day, by month and by year; the second is cut inside its first and last month.
const PERIODS = [{ from: ago(9), to: today() }, { from: ago(400), to: ago(3) }, { from: ago(1500) }, {}];

const lists = new Map();
beforeEach(() => lists.clear());

/** What the list's screen would ask for at an address, and get. */
async function opened(client, { type, path, amount }, address) {
  const { pathname, search } = new URL(address, 'http://example.com');
  expect(pathname).toBe(path);
  const { filters } = readListAddress(type, search);
  // Figures and periods share many addresses.
  if (!lists.has(address))
    lists.set(address, await new Records(type.name, () => client, type.area).list({ filters }));
  const rows = lists.get(address);
  return { count: rows.length, fen: amount ? rows.reduce((sum, row) => sum + fenOf(row[amount]), 0) : 0 };
}

const claimed = (...parts) => ({
  count: parts.reduce((sum, { count }) => sum + count, 0),
  fen: parts.reduce((sum, { amount }) => sum + fenOf(amount), 0),
});

/** Returns the reports that it has checked. */
async function checkAll(client, period) {
  const totals = await statisticsOf(client).data('selectFigures', period);
  expect(totals.map(({ name }) => name)).toEqual(expect.arrayContaining(figures.map(({ name }) => name)));
  const reports = [];
  for (const figure of figures) {
    const report = await statisticsOf(client).data('selectReport', { figure: figure.name, ...period });
    expect(report).toMatchObject(totals.find(({ name }) => name === figure.name));
    for (const part of [report, ...report.breakdowns.flatMap(({ parts }) => parts)])
      expect([part.address, claimed(part)]).toEqual([
        part.address,
        await opened(client, figure, part.address),
      ]);
    for (const { field, parts } of report.breakdowns)
      expect([figure.name, field, claimed(...parts)]).toEqual([figure.name, field, claimed(report)]);
    reports.push(report);
  }
  return reports;
}

/** Beside the demo, of each counted type a bare record in each of two units, and a deleted one. */
async function fill() {
  for (const unitId of ['east', 'west']) await server.addUnit(unitId);
  await server.write(async (context) => {
    for (const type of new Set(figures.map((figure) => figure.type))) {
      for (const unitId of ['east', 'west']) await addSample(context, type, unitId);
      await deleteRecords(context, type, [(await addSample(context, type, 'east')).id]);
    }
  });
}

test('each number equals the rows that its link opens, and each breakdown adds up to its figure', async () => {
  await fill();
  const reports = [];
  for (const period of PERIODS) reports.push(...(await checkAll(server.admin, period)));

  // The hard cases were among them.
  const breakdowns = reports.flatMap((report) => report.breakdowns);
  expect(breakdowns.map(({ label }) => label)).toEqual(expect.arrayContaining(['按日', '按月', '按年']));
  const addresses = breakdowns.flatMap(({ parts }) => parts.map(({ address }) => address)).join();
  for (const text of [
    'blank=region',
    'blank=validFrom',
    'from.memberOn=',
    'f.level=',
    'f.status=expired',
    'f.departmentId=',
  ])
    expect(addresses).toContain(text);
});

test("so it does within one unit's data scope, which hides from a figure what it hides from the list", async () => {
  await fill();
  await server.addRole('local', { scope: 'unit', permissions: [...server.store.catalog.permissions.keys()] });
  const local = await checkAll(await server.addAccount('of-east', { roles: ['local'], unitId: 'east' }), {});
  const whole = await statisticsOf(server.admin).data('selectFigures');
  // The demo's records are head office's.
  const counted = figures.flatMap(({ name, type }, index) => {
    const { count } = whole.find((each) => each.name === name);
    return count > 0 ? [[name, local[index].count < count, type.readable === 'within-scope']] : [];
  });
  expect(counted.filter(([, isFewer, isHidden]) => isFewer !== isHidden)).toEqual([]);
  expect(counted.length).toBeGreaterThan(figures.length - 4);
});

test('in the demo, each figure has records in the past year, and links to a page of the menu', async () => {
  const totals = await statisticsOf(server.admin).data('selectFigures', { from: ago(330), to: today() });
  expect(totals.filter(({ count }) => count === 0)).toEqual([]);
  const pages = (await server.rows('menu')).map(({ url, permission }) => `${url} ${permission}`);
  for (const { path, type } of figures) expect(pages).toContain(`${path} ${permissionOf(type, 'view')}`);
});
