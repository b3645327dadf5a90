import { defineOperation } from '@qmc/contract';
import type { FastifyBaseLogger } from 'fastify';
import * as z from 'zod/mini';
import type { Store } from '../core/context';
import { Refusal } from '../core/refusal';
import { readSetting } from '../core/settings';
import { route } from './route';
import type { Route } from './route';

const PROBE_KEY = 'readiness/probe';
// Less than a load balancer waits, so that it hears which part is at fault.
const PATIENCE_MS = 3000;

const readiness = defineOperation({
  method: 'GET',
  path: '/readyz',
  summary: '本实例是否可以接收请求：数据库和文件都有响应，且没有在停止',
  access: 'public',
  resource: 'server',
  bare: true,
  output: z.object({ status: z.literal('ready') }),
});

type Check = (log: FastifyBaseLogger) => Promise<void>;

/** Callers share the attempt under way, so that probes do not pile up behind a part that hangs. */
function checkOf(part: { zh: string; en: string }, attempt: () => Promise<unknown>): Check {
  let current: Promise<unknown> | undefined;
  return async (log) => {
    current ??= attempt().finally(() => (current = undefined));
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise((_resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`No answer within ${PATIENCE_MS} ms`)), PATIENCE_MS);
    });
    try {
      await Promise.race([current, late]);
    } catch (error) {
      // Anybody may ask, so the cause is for the log alone.
      log.warn({ err: error }, `${part.en} is not available`);
      throw new Refusal(503, `${part.zh}不可用`, { en: `${part.en} is not available` });
    } finally {
      clearTimeout(timer);
    }
  };
}

export function readinessRoute({ system: { db, files } }: Store, isStopping: () => boolean): Route {
  let placed = false;
  const checks = [
    checkOf({ zh: '数据库', en: 'The database' }, () => readSetting(db, 'id')),
    // Written once and then only looked for: a lost volume fails, and a full one, which can still be read, does not.
    checkOf({ zh: '文件存储', en: 'The file store' }, async () => {
      if (!(await files.has(PROBE_KEY))) {
        if (placed) throw new Error(`The stored file ${PROBE_KEY} is gone`);
        await files.write(PROBE_KEY, Buffer.from('Looked for by /readyz.\n'));
      }
      placed = true;
    }),
  ];
  return route(readiness, async (_input, { request }) => {
    if (isStopping()) throw new Refusal(503, '服务正在停止', { en: 'The server is stopping' });
    await Promise.all(checks.map((check) => check(request.log)));
    return { status: 'ready' as const };
  });
}
