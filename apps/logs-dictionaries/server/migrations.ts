import type { Migration } from '@qmc/server-kit';

export const migrations: Migration[] = [
  {
    name: '001-dictionaries',
    async up({ recordTable, sortableText }) {
      await recordTable('dictionary')
        .addColumn('name', sortableText, (column) => column.notNull().unique())
        .addColumn('label', 'text', (column) => column.notNull())
        .addColumn('labelSort', sortableText, (column) => column.notNull())
        .addColumn('remark', 'text')
        .execute();
      await recordTable('dictionaryEntry')
        .addColumn('dictName', sortableText, (column) => column.notNull().references('dictionary.name'))
        .addColumn('label', 'text', (column) => column.notNull())
        .addColumn('value', 'text', (column) => column.notNull())
        .addColumn('dictSort', 'integer')
        .addColumn('colour', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addUniqueConstraint('dictionaryEntryValue', ['dictName', 'value'])
        .execute();
    },
  },
  {
    name: '002-history-by-entry',
    // The operation log finds before and after by this.
    up: ({ index }) => index('recordHistory', 'auditId', 'recordId'),
  },
];
