import type { IncomingMessage } from 'node:http';
import type { Handle, Store } from '@qmc/server-kit';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { noticeTables } from './tables';
import type { NoticeTables } from './tables';

const STORED_EVERY_MS = 5000;
const CRAWLER = /bot|spider|crawl/i;

// A durable write for each visit would slow staff down. A server that is killed loses a few seconds of them.
let unstored = new Map<string, NoticeTables['noticeReads']>();

export function isReader({ method, headers }: Pick<IncomingMessage, 'method' | 'headers'>): boolean {
  return method === 'GET' && !CRAWLER.test(headers['user-agent'] ?? '');
}

export function countRead(noticeId: string, platformId: string): void {
  const key = noticeId + platformId;
  unstored.set(key, { noticeId, platformId, reads: (unstored.get(key)?.reads ?? 0) + 1 });
}

async function storeReads(system: Handle): Promise<void> {
  // In one order, so that two instances do not deadlock.
  const counts = [...unstored].sort().map(([, count]) => count);
  unstored = new Map();
  if (counts.length === 0) return;
  await system.write(async (context) => {
    for (const count of counts)
      await noticeTables(context)
        .insertInto('noticeReads')
        .values(count)
        .onConflict((conflict) =>
          conflict
            .columns(['noticeId', 'platformId'])
            .doUpdateSet({ reads: sql`notice_reads.reads + ${count.reads}` }),
        )
        .execute();
  });
}

export function keepReads(app: FastifyInstance, { system }: Store): void {
  const store = (): Promise<void> =>
    storeReads(system).catch((error: unknown) => app.log.warn(error, 'Could not count reads'));
  const timer = setInterval(() => void store(), STORED_EVERY_MS).unref();
  app.addHook('onClose', () => {
    clearInterval(timer);
    return store();
  });
}
