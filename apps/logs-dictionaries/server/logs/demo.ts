import type { LoginEvent } from '@qmc/contract';
import { findRecord } from '@qmc/records/server';
import {
  audit,
  DAY,
  findAccount,
  HOUR,
  loadActor,
  logError,
  logLogin,
  MINUTE,
  timestamp,
} from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { dictionaryEntry } from '../../contract';
import { editEntry } from '../dictionary/entries';

const WINDOWS = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/120.0.0.0 Safari/537.36';
// Both ranges are reserved for documentation.
const OFFICE = '192.0.2.';
const STRANGER = '203.0.113.7';

const LOGINS: [login: string, event: LoginEvent, agoMs: number, address: string][] = [
  ['editor', 'signed-in', 3 * DAY, `${OFFICE}21`],
  ['editor', 'signed-out', 3 * DAY - 4 * HOUR, `${OFFICE}21`],
  ['example', 'unknown-login', 2 * DAY + 2 * MINUTE, STRANGER],
  ['finance', 'wrong-password', 2 * DAY + MINUTE, STRANGER],
  ['finance', 'wrong-captcha', 2 * DAY, STRANGER],
  ['finance', 'signed-in', DAY, `${OFFICE}35`],
  ['director', 'signed-in', 20 * HOUR, `${OFFICE}32`],
  ['clerk', 'signed-in', 9 * HOUR, `${OFFICE}31`],
  ['cashier', 'signed-in', 3 * HOUR, `${OFFICE}36`],
  ['reviewer', 'signed-in', HOUR, `${OFFICE}22`],
];

let requests = 0;

/** As a request of this user would be. */
async function requestOf(context: WriteContext, login: string, address: string): Promise<WriteContext> {
  const account = await findAccount(context.db, { login });
  const actor = account ? await loadActor(context.db, context.catalog, account) : context.actor;
  requests += 1;
  const requestId = `de${String(requests).padStart(10, '0')}`;
  return { ...context, actor, origin: { address, requestId, startedAt: performance.now() } };
}

async function backdate(
  { db, origin }: WriteContext,
  table: 'loginLog' | 'errorLog',
  agoMs: number,
): Promise<void> {
  await db
    .updateTable(table)
    .set({ at: timestamp(-agoMs) })
    .where('requestId', '=', origin.requestId)
    .execute();
}

async function fillLogins(context: WriteContext): Promise<void> {
  for (const [login, event, agoMs, address] of LOGINS) {
    const request = await requestOf(context, login, address);
    await logLogin(request, { event, login, accountId: request.actor.id ?? undefined, userAgent: WINDOWS });
    await backdate(request, 'loginLog', agoMs);
    if (event === 'signed-in')
      await context.db
        .updateTable('account')
        .set({ signedInAt: timestamp(-agoMs) })
        .where('login', '=', login)
        .execute();
  }
}

async function fillOperations(context: WriteContext): Promise<void> {
  for (const [value, colour] of Object.entries({
    large: 'blue',
    medium: 'cyan',
    small: 'green',
    micro: 'grey',
  })) {
    const request = await requestOf(context, 'ops', `${OFFICE}10`);
    const entry = await findRecord(request, dictionaryEntry, { dictName: 'enterprise_size', value });
    if (entry) await editEntry(request, { id: entry.id, colour });
  }
  await audit(await requestOf(context, 'editor', `${OFFICE}21`), {
    action: 'export',
    resource: 'loginLog',
    summary: '导出登录日志被拒绝：您没有“导出登录日志”的权限',
    outcome: 'refused',
  });
}

async function fillExceptions(context: WriteContext): Promise<void> {
  for (const days of [6, 4, 2]) {
    const request = await requestOf(context, 'finance', `${OFFICE}35`);
    await logError(request, {
      source: 'browser',
      error: { name: 'TypeError', message: '示例错误，并未真正发生', stack: '  at Example (example.js:1:1)' },
      place: '/example',
      remote: 'example',
      release: '1.0.0',
      userAgent: WINDOWS,
    });
    await backdate(request, 'errorLog', days * DAY);
  }
  const request = await requestOf(context, 'editor', `${OFFICE}21`);
  const error = { name: 'Error', message: '示例错误：磁盘已满', stack: '  at example (example.js:1:1)' };
  await logError(request, { source: 'request', error, place: 'POST /api/example', userAgent: WINDOWS });
  await backdate(request, 'errorLog', 3 * DAY);
}

export async function fillDemo(context: WriteContext): Promise<void> {
  await fillLogins(context);
  await fillOperations(context);
  await fillExceptions(context);
}
