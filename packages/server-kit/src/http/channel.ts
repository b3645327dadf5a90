import { defineOperation, EVENTS_PATH, SOCKET_PATH } from '@qmc/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import * as z from 'zod/mini';
import type { Store } from '../core/context';
import { Refusal } from '../core/refusal';
import { topicVersions } from '../events/topics';
import { liveSessions } from '../sessions/sessions';
import type { Session } from '../sessions/sessions';
import { accountIdOf, route } from './route';

const CHECK_MS = 1000;
// Under the minute after which proxies usually drop a silent connection.
const REPEAT_MS = 25_000;
const SESSION_ENDED_CLOSE_CODE = 4401;

export const pollEventsRoute = route(
  defineOperation({
    method: 'GET',
    path: EVENTS_PATH,
    summary: `各主题的变化次数；${SOCKET_PATH} 的 WebSocket 实时推送同样的内容`,
    access: 'signed-in',
    resource: 'session',
    output: z.record(z.string(), z.int()),
  }),
  async (_input, call) => (await topicVersions(call.db, [accountIdOf(call)]))(accountIdOf(call)),
  { passive: true, beforeEnrolment: true },
);

interface Listener {
  socket: WebSocket;
  session: Session;
  sent?: { text: string; at: number };
}

/** The database is asked, so that a change by another instance or a command arrives like any other. */
async function sendNews({ system: { db } }: Store, listeners: readonly Listener[]): Promise<void> {
  const sessions = listeners.map(({ session }) => session);
  const live = await liveSessions(db)
    .select('id')
    .where(
      'id',
      'in',
      sessions.map(({ id }) => id),
    )
    .execute();
  const versionsOf = await topicVersions(
    db,
    sessions.map(({ accountId }) => accountId),
  );
  for (const listener of listeners) {
    const { socket, session, sent } = listener;
    const text = JSON.stringify(versionsOf(session.accountId));
    if (!live.some(({ id }) => id === session.id)) {
      socket.close(SESSION_ENDED_CLOSE_CODE);
    } else if (sent?.text !== text || Date.now() - sent.at > REPEAT_MS) {
      socket.send(text);
      listener.sent = { text, at: Date.now() };
    }
  }
}

function isFromOwnPage({ headers: { origin = '' }, host, caller }: FastifyRequest): boolean {
  return caller?.session !== undefined && URL.canParse(origin) && new URL(origin).host === host;
}

export function serveEventSocket(app: FastifyInstance, store: Store): void {
  const listeners = new Set<Listener>();
  let checking: Promise<void> | undefined;
  const check = (): void => {
    if (listeners.size === 0) return;
    checking ??= sendNews(store, [...listeners])
      .catch((error: unknown) => app.log.warn(error, 'Could not send events'))
      .finally(() => (checking = undefined));
  };
  const timer = setInterval(check, CHECK_MS).unref();
  app.addHook('onClose', async () => {
    clearInterval(timer);
    await checking;
  });

  const preValidation = (request: FastifyRequest): Promise<void> =>
    isFromOwnPage(request) ? Promise.resolve() : Promise.reject(new Refusal(403, '只有本站的页面可以连接'));
  app.get(
    SOCKET_PATH,
    { websocket: true, config: { access: 'signed-in' }, preValidation },
    (socket, { caller }) => {
      if (!caller?.session) return;
      const listener = { socket, session: caller.session };
      listeners.add(listener);
      socket.on('close', () => listeners.delete(listener));
      check();
    },
  );
}
