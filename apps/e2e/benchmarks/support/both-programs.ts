import { cp } from 'node:fs/promises';
import { expect } from '../../cluster/support/fixtures';
import { query } from '../../cluster/support/site';
import type { Site } from '../../cluster/support/site';
import type { Env } from '../../support/program';

/** Two sites with the same data. The released program fills the first, and today's upgrades a copy of it. */
export async function bothSites(siteOn, fill: (site: Site) => Promise<unknown>, env: Env = {}) {
  const released = Object.assign(siteOn(env), { command: process.env.QMC_BENCH_RELEASED });
  await fill(released);
  const url = env.QMC_DATABASE_URL;
  if (url) await query(new URL('/template1', url).href, 'create database today template postgres');
  const today = siteOn(url ? { QMC_DATABASE_URL: new URL('/today', url).href } : {});
  await cp(released.folder, today.folder, { recursive: true });
  await today.instance().token();
  return [released, today] as Site[];
}

export async function fillDemo(site: Site) {
  await (await site.instance().start(['--demo'])).stop();
}

/** Measures one program and then the other, as they would take the cores from each other. */
export async function inTurn<Each, Figure>(both: Each[], measure: (each: Each) => Promise<Figure>) {
  return [await measure(both[0]), await measure(both[1])];
}

type Line = [figures: number[], target: { atMost: number } | { atLeast: number }];

/** Prints each pair of figures with today's ratio to the released one, and fails where that misses its target. */
export function compare(lines: Record<string, Line>) {
  const table = {};
  for (const [name, [[released, today], target]] of Object.entries(lines)) {
    const ratio = +(today / released).toFixed(2);
    table[name] = { released: +released.toFixed(1), today: +today.toFixed(1), ratio, ...target };
    if ('atMost' in target) expect.soft(ratio, name).toBeLessThanOrEqual(target.atMost);
    else expect.soft(ratio, name).toBeGreaterThanOrEqual(target.atLeast);
  }
  console.table(table);
}
