import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { newId } from '@qmc/server-kit';
import type { Store } from '@qmc/server-kit';
import type { FastifyInstance } from 'fastify';
import { followClearings } from './cache-clearing';
import { warnIfNearlyFull } from './disk';
import { renderMetrics } from './metrics';
import { countRequests } from './requests';
import { LOOP_RESOLUTION_MS, sampler } from './sampler';
import { forgetInstance, SAMPLE_MS, storeSample } from './stored-samples';

const CLEARING_POLL_MS = 1000;

/** This process's part in the monitor. */
interface Monitor {
  /** Stores a sample now. */
  sample(): Promise<void>;
  /** Empties the caches that were cleared on any instance, and reports their new sizes. */
  obeyClearings(): Promise<void>;
  /** In Prometheus's text format. */
  metrics(): Promise<string>;
}

declare module 'fastify' {
  interface FastifyInstance {
    monitor: Monitor;
  }
}

/** Counts the server's requests and, while it listens, stores its samples where every instance finds them. */
export function monitorServer(app: FastifyInstance, store: Store): void {
  const id = newId();
  const requests = countRequests(app);
  const loop = monitorEventLoopDelay({ resolution: LOOP_RESOLUTION_MS });
  const measure = sampler(store, requests, loop);
  const clearAsOrdered = followClearings(store.system.db);
  let name = hostname();

  async function sample(): Promise<void> {
    const measured = await measure();
    await warnIfNearlyFull(store.system, measured.report.disk);
    const slow = store.database.queries.takeSlow();
    await store.system.write((context) => storeSample(context, { id, name }, { ...measured, slow }));
  }
  async function obeyClearings(): Promise<void> {
    if (await clearAsOrdered()) await sample();
  }
  const metrics = (): Promise<string> => renderMetrics(store, requests.registry);
  app.decorate('monitor', { sample, obeyClearings, metrics });

  const timers: NodeJS.Timeout[] = [];
  // One run of each at a time, so that they do not pile up while the database is away.
  const running = new Map<() => Promise<void>, Promise<void>>();
  function start(work: () => Promise<void>): void {
    if (running.has(work)) return;
    // Requests report a database that is down, and the charts show the gap.
    const done = work().catch((error: unknown) => app.log.debug(error, 'The monitor missed a turn'));
    running.set(
      work,
      done.finally(() => running.delete(work)),
    );
  }

  app.addHook('onListen', (done) => {
    name = `${hostname()}:${(app.server.address() as AddressInfo).port}`;
    loop.enable();
    start(sample);
    timers.push(
      setInterval(start, SAMPLE_MS, sample).unref(),
      setInterval(start, CLEARING_POLL_MS, obeyClearings).unref(),
    );
    done();
  });
  app.addHook('onClose', async () => {
    if (timers.length === 0) return;
    for (const timer of timers) clearInterval(timer);
    loop.disable();
    await Promise.all(running.values());
    await store.system.write((context) => forgetInstance(context, id)).catch(() => undefined);
  });
}
