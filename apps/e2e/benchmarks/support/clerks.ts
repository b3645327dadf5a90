import { setTimeout as sleep } from 'node:timers/promises';
import { enterpriseRow } from '../../support/enterprise-table';
import { milliseconds, percentile, signedIn } from './caller';
import { copyRows, ROWS } from './large-site';

const USERS = 200;
const SECONDS = 60;

/** A clerk's round of ten calls, two of them writes. */
function* roundsOf(call, user) {
  for (let round = 0; ; round += 1) {
    const [name, code] = enterpriseRow((user * 499 + round * 7) % ROWS);
    let own;
    yield ['list', () => call('selectList', {})];
    yield ['search', () => call('selectList', { keyword: name.slice(0, 4) })];
    yield ['write', async () => (own = await call('add', { name: `并发示例${user}号${round}厂` }))];
    yield ['detail', () => call('detail', { id: own.id })];
    yield ['list', () => call('selectList', { page: 3, sort: [{ field: 'name', order: 'asc' }] })];
    yield ['search', () => call('selectList', { keyword: code })];
    yield ['write', () => call('update', { id: own.id, version: own.version, contact: '示例联系人' })];
    yield ['detail', () => call('history', { id: own.id })];
    yield ['search', () => call('selectList', { keyword: name.slice(0, 2) })];
    yield ['list', () => call('selectList', { page: 1 })];
  }
}

export async function runLoad(callers, pauseMs) {
  const times = { list: [], search: [], detail: [], write: [] };
  const errors = [];
  const until = performance.now() + SECONDS * 1000;
  await Promise.all(
    callers.map(async (call, user) => {
      // Spread over a round, so that users are not all at the same step.
      await sleep((pauseMs * 10 * user) / USERS);
      for (const [kind, send] of roundsOf(call, user)) {
        if (performance.now() > until) return;
        times[kind].push(await milliseconds(() => send().catch((error) => errors.push(error.message))));
        await sleep(pauseMs);
      }
    }),
  );
  const p95 = Object.entries(times).map(([kind, each]) => [
    `${kind} p95`,
    Math.round(percentile(each, 0.95)),
  ]);
  const perSecond = Math.round(Object.values(times).flat().length / SECONDS);
  return { errors, figures: { perSecond, ...Object.fromEntries(p95), errors: errors.length } };
}

/** 200 clerks, each with a session and a connection. */
export async function signInClerks(site, port) {
  const callers = [];
  for (let user = 0; user < USERS; user += 1) {
    const login = `clerk${user}`;
    await copyRows(site, 'account', `login = 'clerk'`, { id: `'${login}'`, login: `'${login}'` });
    callers.push(await signedIn(site, port, login, `192.0.2.${user + 1}`));
  }
  return callers;
}
