import type { FastifyInstance } from 'fastify';
import { Counter, Histogram, Registry } from 'prom-client';

export interface RequestCounts {
  registry: Registry;
  /** Since the server was created. A failure is a status of 500 or more. */
  totals: { requests: number; failures: number; ms: number };
}

export function countRequests(app: FastifyInstance): RequestCounts {
  const registry = new Registry();
  const totals = { requests: 0, failures: 0, ms: 0 };
  const answered = new Counter({
    name: 'qmc_http_requests_total',
    help: 'Requests answered',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'qmc_http_request_duration_seconds',
    help: 'From the arrival of a request to the end of its reply',
    labelNames: ['method', 'route'],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60],
    registers: [registry],
  });
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
    // The template, as addresses hold ids, and anyone could make up new ones without end.
    const route = routeOptions.url ?? 'unmatched';
    answered.inc({ method, route, status });
    durations.observe({ method, route }, elapsedTime / 1000);
    totals.requests += 1;
    totals.ms += elapsedTime;
    if (status >= 500) totals.failures += 1;
    done();
  });
  return { registry, totals };
}
