import type { Migration } from '@qmc/server-kit';
import { sql } from 'kysely';

export const migrations: Migration[] = [
  {
    name: '030-approvals',
    async up({ recordTable, sortableText, index }) {
      await recordTable('approvalBatch')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('schemeId', 'text', (column) => column.notNull().references('scheme.id'))
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('publicityFrom', 'text')
        .addColumn('publicityTo', 'text')
        .addColumn('issuedOn', 'text')
        .addColumn('remark', 'text')
        .execute();
      await index('approvalBatch', 'schemeId');

      await recordTable('approvalEntry')
        .addColumn('batchId', 'text', (column) => column.notNull().references('approvalBatch.id'))
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('creditCode', 'text')
        .addColumn('enterpriseId', 'text', (column) => column.notNull().references('enterprise.id'))
        .addColumn('level', 'text', (column) => column.notNull())
        .addColumn('scope', 'text')
        .addColumn('agencyId', 'text', (column) => column.references('agency.id'))
        .addColumn('evaluatorId', 'text', (column) => column.references('evaluator.id'))
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('removedFor', 'text')
        .addColumn('certificateId', 'text', (column) => column.references('certificate.id'))
        .addColumn('remark', 'text')
        .execute();
      for (const column of ['batchId', 'enterpriseId', 'agencyId', 'evaluatorId', 'certificateId'])
        await index('approvalEntry', column);

      await recordTable('objection')
        .addColumn('entryId', 'text', (column) => column.notNull().references('approvalEntry.id'))
        .addColumn('batchId', 'text', (column) => column.references('approvalBatch.id'))
        .addColumn('subject', 'text', (column) => column.notNull())
        .addColumn('objector', 'text', (column) => column.notNull())
        .addColumn('contact', 'text')
        .addColumn('receivedOn', 'text', (column) => column.notNull())
        .addColumn('content', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('settlement', 'text')
        .addColumn('settledOn', 'text')
        .execute();
      for (const column of ['entryId', 'batchId']) await index('objection', column);
    },
  },
  {
    name: '031-sign-off',
    adds: { columns: { approvalBatch: { preparedBy: 'text', signedBy: 'text', signedOn: 'text' } } },
    fills: { approvalBatch: { preparedBy: sql`case when status = 'finished' then updated_by end` } },
  },
];
