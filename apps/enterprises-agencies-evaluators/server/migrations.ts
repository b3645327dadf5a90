import type { Migration } from '@qmc/server-kit';

export const migrations: Migration[] = [
  {
    name: '001-enterprise',
    async up({ db, recordTable, sortableText }) {
      await recordTable('enterprise')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('formerNames', 'text')
        .addColumn('creditCode', sortableText, (column) => column.unique())
        .addColumn('registrationNumber', 'text')
        .addColumn('legalRepresentative', 'text')
        .addColumn('foundedOn', 'text')
        .addColumn('industry', 'text')
        .addColumn('ownership', 'text')
        .addColumn('size', 'text')
        .addColumn('contact', 'text')
        .addColumn('landline', 'text')
        .addColumn('email', 'text')
        .addColumn('address', 'text')
        .addColumn('remark', 'text')
        .execute();
      await db.schema.createIndex('enterpriseByName').on('enterprise').columns(['nameSort', 'id']).execute();
    },
  },
];
