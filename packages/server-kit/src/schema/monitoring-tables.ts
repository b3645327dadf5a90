import type { Migration } from '@qmc/database';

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
