import type { Migration } from '@qmc/database';

/** Passing state, all of it: the monitor fills these again, so no backup needs them. */
export interface MonitoringTables {
  /** One row for each server process. `report` is JSON: see `InstanceReport`. */
  monitorInstance: { id: string; name: string; seenAt: string; report: string };
  /** The counts and `…Ms` sums are of the `spanMs` since that process's last sample. */
  monitorSample: {
    instance: string;
    /** Since 1970. A number, so that both engines can group by it. */
    second: number;
    spanMs: number;
    cpuMs: number;
    requests: number;
    failures: number;
    requestMs: number;
    slowQueries: number;
    cacheHits: number;
    cacheMisses: number;
    loopDelayMs: number;
    residentBytes: number;
    diskFreeBytes: number;
    databaseBytes: number;
    connections: number | null;
    pendingJobs: number;
  };
  slowQuery: { id: string; statement: string; runs: number; totalMs: number; maxMs: number; lastAt: string };
}

export const monitoring: Migration = {
  name: '008-monitoring',
  async up({ db: { schema }, index }) {
    await schema
      .createTable('monitorInstance')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('seenAt', 'text', (column) => column.notNull())
      .addColumn('report', 'text', (column) => column.notNull())
      .execute();

    let samples = schema
      .createTable('monitorSample')
      .addColumn('instance', 'text', (column) => column.notNull())
      .addColumn('connections', 'integer');
    for (const name of [
      ...['second', 'spanMs', 'cpuMs', 'requests', 'failures', 'requestMs', 'slowQueries', 'cacheHits'],
      ...['cacheMisses', 'loopDelayMs', 'residentBytes', 'diskFreeBytes', 'databaseBytes', 'pendingJobs'],
    ])
      samples = samples.addColumn(name, 'bigint', (column) => column.notNull());
    await samples.execute();
    await index('monitorSample', 'second');

    await schema
      .createTable('slowQuery')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('statement', 'text', (column) => column.notNull())
      .addColumn('runs', 'bigint', (column) => column.notNull())
      .addColumn('totalMs', 'bigint', (column) => column.notNull())
      .addColumn('maxMs', 'bigint', (column) => column.notNull())
      .addColumn('lastAt', 'text', (column) => column.notNull())
      .execute();

    for (const name of ['queuedAt', 'endedAt', 'cancelledBy'])
      await schema.alterTable('job').addColumn(name, 'text').execute();
  },
};
