import type { Migration } from '@qmc/server-kit';

export const migrations: Migration[] = [
  {
    name: '020-outreach-templates',
    async up({ recordTable, sortableText, index }) {
      await recordTable('mailTemplate')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('subject', 'text', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .execute();
      await recordTable('smsSignature')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('remark', 'text')
        .execute();
      await recordTable('smsTemplate')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('signatureId', 'text', (column) => column.notNull().references('smsSignature.id'))
        .addColumn('text', 'text', (column) => column.notNull())
        .execute();
      await recordTable('smsOptOut')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('mobile', 'text', (column) => column.notNull().unique())
        .addColumn('reason', 'text')
        .execute();
      await index('smsOptOut', 'name');
    },
  },
  {
    name: '021-outreach-dispatches',
    async up({ db, sortableText, index }) {
      await db.schema
        .createTable('dispatch')
        .addColumn('id', sortableText, (column) => column.primaryKey())
        .addColumn('channel', 'text', (column) => column.notNull())
        .addColumn('requestKey', 'text', (column) => column.notNull().unique())
        .addColumn('fingerprint', 'text', (column) => column.notNull())
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('searchText', 'text', (column) => column.notNull())
        .addColumn('origins', 'text', (column) => column.notNull())
        .addColumn('content', 'text', (column) => column.notNull())
        .addColumn('state', 'text', (column) => column.notNull())
        .addColumn('obstacle', 'text')
        .addColumn('unitId', 'text', (column) => column.notNull())
        .addColumn('createdBy', 'text')
        .addColumn('createdAt', 'text', (column) => column.notNull())
        .execute();
      await index('dispatch', 'channel', 'id');
      await db.schema
        .createTable('dispatchRecipient')
        .addColumn('dispatchId', sortableText, (column) => column.notNull().references('dispatch.id'))
        .addColumn('position', 'integer', (column) => column.notNull())
        .addColumn('address', 'text', (column) => column.notNull())
        .addColumn('name', 'text')
        .addColumn('source', 'text')
        .addColumn('sourceId', 'text')
        .addColumn('ownValues', 'text', (column) => column.notNull())
        .addColumn('billed', 'integer', (column) => column.notNull())
        .addColumn('outcome', 'text', (column) => column.notNull())
        .addColumn('detail', 'text')
        .addColumn('receiptId', 'text')
        .addColumn('at', 'text')
        .addPrimaryKeyConstraint('dispatchRecipientKey', ['dispatchId', 'position'])
        .execute();
      await index('dispatchRecipient', 'dispatchId', 'outcome', 'position');
      await index('dispatchRecipient', 'address');
      await db.schema
        .createTable('recipientList')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('channel', 'text', (column) => column.notNull())
        .addColumn('fileName', 'text', (column) => column.notNull())
        .addColumn('entries', 'text', (column) => column.notNull())
        .addColumn('createdBy', 'text')
        .addColumn('createdAt', 'text', (column) => column.notNull())
        .execute();
    },
  },
  {
    name: '023-outreach-retries',
    adds: {
      tables: {
        dispatchWait: {
          columns: { dispatchId: 'sortableText', strikes: 'integer', until: 'text' },
          key: ['dispatchId'],
        },
        receiptWatch: {
          columns: {
            dispatchId: 'sortableText',
            dueAt: 'text',
            passes: 'integer',
            position: 'integer',
            told: 'integer',
            problem: 'text',
          },
          key: ['dispatchId'],
        },
      },
      indexes: { receiptWatch: [['dueAt']] },
    },
  },
];
