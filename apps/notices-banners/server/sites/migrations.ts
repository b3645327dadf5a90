import type { Migration } from '@qmc/server-kit';

export const migrations: Migration[] = [
  {
    name: '001-platforms',
    async up({ recordTable, sortableText }) {
      await recordTable('area')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('provinces', 'text', (column) => column.notNull())
        .addColumn('remark', 'text')
        .execute();
      await recordTable('platform')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('code', 'text', (column) => column.notNull().unique())
        .addColumn('url', 'text', (column) => column.notNull())
        .addColumn('areaIds', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('contact', 'text')
        .addColumn('landline', 'text')
        .addColumn('email', 'text')
        .addColumn('icpNumber', 'text')
        .addColumn('policeNumber', 'text')
        .addColumn('remark', 'text')
        .execute();
      await recordTable('platformColumn')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('platformId', 'text', (column) => column.notNull().references('platform.id'))
        .addColumn('position', 'integer')
        .addUniqueConstraint('platformColumnName', ['platformId', 'name'])
        .execute();
    },
  },
];
