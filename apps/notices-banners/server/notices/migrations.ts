import type { Migration } from '@qmc/server-kit';
import type { ColumnDefinitionBuilder } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const migrations: Migration[] = [
  {
    name: '002-notices',
    async up({ db, index, recordTable, sortableText }) {
      await recordTable('notice')
        .addColumn('title', 'text', required)
        .addColumn('number', 'text')
        .addColumn('source', 'text')
        .addColumn('summary', 'text')
        .addColumn('expiresOn', 'text')
        .addColumn('status', 'text', required)
        .addColumn('stage', 'text', required)
        .addColumn('authorId', 'text', (column) => column.references('account.id'))
        .addColumn('reason', 'text')
        .addColumn('scheduledAt', sortableText)
        .addColumn('publishedAt', sortableText)
        .execute();
      await index('notice', 'scheduledAt');
      await index('notice', 'authorId');
      await db.schema
        .createTable('noticeDraft')
        .addColumn('noticeId', 'text', (column) => column.primaryKey().references('notice.id'))
        .addColumn('revision', 'integer', required)
        .addColumn('body', 'text', required)
        .execute();
      await db.schema
        .createTable('noticeEdition')
        .addColumn('noticeId', 'text', (column) => column.primaryKey().references('notice.id'))
        .addColumn('title', 'text', required)
        .addColumn('number', 'text')
        .addColumn('source', 'text')
        .addColumn('summary', 'text')
        .addColumn('expiresOn', 'text')
        .addColumn('updatedAt', 'text', required)
        .addColumn('body', 'text', required)
        .execute();
      await db.schema
        .createTable('editionFile')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('noticeId', 'text', (column) => column.notNull().references('notice.id'))
        .addColumn('picture', 'text')
        .execute();
      await index('editionFile', 'noticeId');
      await db.schema
        .createTable('noticeDelivery')
        .addColumn('noticeId', 'text', (column) => column.notNull().references('notice.id'))
        .addColumn('platformId', 'text', (column) => column.notNull().references('platform.id'))
        .addColumn('columnId', 'text', (column) => column.notNull().references('platformColumn.id'))
        .addColumn('startsOn', sortableText)
        .addColumn('endsOn', sortableText)
        .addColumn('pinned', 'integer', required)
        .addPrimaryKeyConstraint('noticeDeliveryKey', ['noticeId', 'platformId'])
        .execute();
      await index('noticeDelivery', 'platformId');
      await index('noticeDelivery', 'columnId');
    },
  },
  {
    name: '003-file-order',
    async up({ db }) {
      for (const table of ['noticeDraft', 'noticeEdition'])
        await db.schema.alterTable(table).addColumn('fileOrder', 'text').execute();
    },
  },
  { name: '004-notice-import', up: ({ index }) => index('notice', 'title') },
  {
    name: '005-counting',
    adds: {
      indexes: {
        notice: [
          ['stage', 'deletedAt'],
          ['createdAt', 'deletedAt'],
        ],
      },
    },
  },
];
