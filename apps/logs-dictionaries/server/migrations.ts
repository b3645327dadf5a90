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
        .addUniqueConstraint('dictionaryEntryValue', ['dictName', 'value'])
        .execute();
    },
  },
];
