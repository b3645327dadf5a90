import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { setting } from '@qmc/server-kit';
import type { FastifyInstance } from 'fastify';

const MAX_SECONDS = 3600;
const CHECK_MS = 100;
// Under npm, one Ctrl+C arrives twice: from the terminal, and passed on.
const ECHO_MS = 1000;
// For jobs to be handed back and the database to close, once the requests have had their time.
const WIND_UP_MS = 10_000;

export interface StopTimes {
  /** From failing readiness to closing the port. */
  delayMs: number;
  /** From closing the port to cutting off the requests that are left. */
  timeoutMs: number;
}

function milliseconds(name: `QMC_${string}`, usualSeconds: number): number {
  const text = setting(name)?.normalize('NFKC') ?? String(usualSeconds);
  if (/^\d+s?$/.test(text) && parseInt(text) <= MAX_SECONDS) return parseInt(text) * 1000;
  throw new Error(`${name} must be whole seconds from 0 to ${MAX_SECONDS}, not ${JSON.stringify(text)}`);
}

export function stopTimes(): StopTimes {
  return { delayMs: milliseconds('QMC_STOP_DELAY', 0), timeoutMs: milliseconds('QMC_STOP_TIMEOUT', 20) };
}

/** Resolves on SIGINT or SIGTERM. A second one, or a stop that outlasts its times, ends the process at once. */
export async function stopRequested({ log }: FastifyInstance, times: StopTimes): Promise<void> {
  const abandon = (reason: string): never => {
    log.error(`${reason}; stopping at once`);
    process.exit(1);
  };
  let askedAt: number | undefined;
  const signal = await new Promise<NodeJS.Signals>((resolve) => {
    const heed = (name: NodeJS.Signals): void => {
      askedAt ??= performance.now();
      if (performance.now() - askedAt > ECHO_MS) abandon('A second signal came');
      resolve(name);
    };
    process.on('SIGINT', heed).on('SIGTERM', heed);
  });
  log.info({ signal }, 'Stopping');
  const longest = times.delayMs + times.timeoutMs + WIND_UP_MS;
  setTimeout(() => abandon('The stop takes too long'), longest).unref();
}

/**
 * Returns how to close `app` once its requests have ended. By itself, it would also wait for connections that
 * carry none: those kept alive, those that a browser opens ahead, and WebSockets whose peer is gone.
 */
export function closerOf(app: FastifyInstance, { timeoutMs }: StopTimes): () => Promise<void> {
  const underWay = new Map<Socket, number>();
  const count = (socket: Socket, change: number): void => {
    const requests = underWay.get(socket);
    if (requests !== undefined) underWay.set(socket, requests + change);
  };
  app.server.on('connection', (socket: Socket) => {
    underWay.set(socket, 0);
    socket.once('close', () => underWay.delete(socket));
  });
  app.server.on('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
    count(socket, 1);
    response.once('close', () => count(socket, -1));
  });

  async function endConnections(): Promise<void> {
    const deadline = performance.now() + timeoutMs;
    while (underWay.size > 0) {
      await sleep(CHECK_MS);
      const isLate = performance.now() >= deadline;
      const requests = [...underWay.values()].reduce((sum, each) => sum + each, 0);
      if (isLate && requests > 0) app.log.warn({ requests }, 'QMC_STOP_TIMEOUT has passed; cutting off');
      for (const [socket, own] of underWay) if (isLate || own === 0) socket.destroy();
    }
  }
  return async () => {
    await Promise.all([app.close(), endConnections()]);
  };
}
