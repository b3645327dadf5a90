import type { Migration } from '@qmc/server-kit';

export const migrations: Migration[] = [
  {
    name: '025-reminders',
    async up({ db, sortableText, index }) {
      await db.schema
        .createTable('reminderSend')
        .addColumn('id', sortableText, (column) => column.primaryKey())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('channel', 'text', (column) => column.notNull())
        .addColumn('unitId', 'text', (column) => column.notNull())
        .addColumn('createdBy', 'text')
        .addColumn('createdAt', 'text', (column) => column.notNull())
        .execute();
      await db.schema
        .createTable('reminder')
        .addColumn('sendId', sortableText, (column) => column.notNull().references('reminderSend.id'))
        .addColumn('certificateId', 'text', (column) => column.notNull().references('certificate.id'))
        .addColumn('letter', 'integer', (column) => column.notNull())
        .addColumn('dueOn', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('reminderKey', ['sendId', 'certificateId'])
        .execute();
      await index('reminder', 'certificateId');
    },
  },
  {
    name: '025-certificates-of-holder',
    async up({ db }) {
      // Answers the enterprise list's filters alone, and keeps SQLite from going by the scheme for each enterprise.
      await db.schema
        .createIndex('certificatesOfHolder')
        .on('certificate')
        .columns(['enterpriseId', 'schemeId', 'level', 'status', 'expiresOn', 'deletedAt'])
        .execute();
    },
  },
];
