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
  {
    name: '002-enterprise-import',
    async up({ db, index }) {
      await db.schema.alterTable('enterprise').addColumn('region', 'text').execute();
      await db.schema.alterTable('enterprise').addColumn('mobile', 'text').execute();
      await index('enterprise', 'name');
      await index('enterprise', 'registrationNumber');
      // Counting, by month too, then reads this instead of the wide rows.
      await index('enterprise', 'createdAt', 'deletedAt');
    },
  },
  {
    name: '003-agency',
    async up({ index, recordTable, sortableText }) {
      await recordTable('agency')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('creditCode', sortableText, (column) => column.unique())
        .addColumn('approvalNumber', 'text', (column) => column.unique())
        .addColumn('schemes', 'text')
        .addColumn('highestLevel', 'text')
        .addColumn('validFrom', 'text')
        .addColumn('validTo', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('region', 'text')
        .addColumn('address', 'text')
        .addColumn('contact', 'text')
        .addColumn('mobile', 'text')
        .addColumn('landline', 'text')
        .addColumn('email', 'text')
        .addColumn('remark', 'text')
        .execute();
      await index('agency', 'name');
      await index('agency', 'nameSort', 'id');
    },
  },
  {
    name: '004-evaluator',
    async up({ index, recordTable, sortableText }) {
      await recordTable('evaluator')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('documentType', 'text')
        .addColumn('documentNumber', 'text', (column) => column.unique())
        .addColumn('mobile', 'text')
        .addColumn('email', 'text')
        .addColumn('employer', 'text')
        .addColumn('registrationNumber', sortableText, (column) => column.unique())
        .addColumn('grade', 'text')
        .addColumn('validFrom', 'text')
        .addColumn('validTo', 'text')
        .addColumn('agencyId', 'text', (column) => column.references('agency.id'))
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('remark', 'text')
        .execute();
      await index('evaluator', 'name');
      await index('evaluator', 'nameSort', 'id');
      await index('evaluator', 'agencyId');
      await recordTable('evaluatorTransfer')
        .addColumn('evaluatorId', 'text', (column) => column.notNull().references('evaluator.id'))
        .addColumn('fromAgencyId', 'text', (column) => column.references('agency.id'))
        .addColumn('toAgencyId', 'text', (column) => column.notNull().references('agency.id'))
        .addColumn('movedOn', 'text', (column) => column.notNull())
        .addColumn('reason', 'text')
        .execute();
      await index('evaluatorTransfer', 'evaluatorId');
    },
  },
  {
    name: '005-expert',
    async up({ index, recordTable, sortableText }) {
      await recordTable('expert')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('employer', 'text')
        .addColumn('jobTitle', 'text')
        .addColumn('specialties', 'text')
        .addColumn('committee', 'text')
        .addColumn('termFrom', 'text')
        .addColumn('termTo', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('mobile', 'text')
        .addColumn('landline', 'text')
        .addColumn('email', 'text')
        .addColumn('consent', 'text')
        .addColumn('biography', 'text')
        .execute();
      await index('expert', 'name');
      await index('expert', 'nameSort', 'id');
    },
  },
  {
    name: '006-branch',
    async up({ recordTable, sortableText }) {
      await recordTable('branch')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('kind', 'text')
        .addColumn('head', 'text')
        .addColumn('secretary', 'text')
        .addColumn('hostUnit', 'text')
        .addColumn('termFrom', 'text')
        .addColumn('termTo', 'text')
        .addColumn('landline', 'text')
        .addColumn('remark', 'text')
        .execute();
    },
  },
  {
    name: '007-member',
    async up({ index, recordTable, sortableText }) {
      await recordTable('member')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('kind', 'text')
        .addColumn('number', sortableText, (column) => column.unique())
        .addColumn('tier', 'text')
        .addColumn('branchId', 'text', (column) => column.references('branch.id'))
        .addColumn('enterpriseId', 'text', (column) => column.references('enterprise.id'))
        .addColumn('joinedOn', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('region', 'text')
        .addColumn('address', 'text')
        .addColumn('contact', 'text')
        .addColumn('mobile', 'text')
        .addColumn('landline', 'text')
        .addColumn('email', 'text')
        .addColumn('remark', 'text')
        .execute();
      await index('member', 'name');
      await index('member', 'nameSort', 'id');
      await index('member', 'branchId');
      await index('member', 'enterpriseId');
      await recordTable('dues')
        .addColumn('memberId', 'text', (column) => column.notNull().references('member.id'))
        .addColumn('year', 'integer', (column) => column.notNull())
        .addColumn('amount', 'bigint', (column) => column.notNull())
        .addColumn('paidOn', 'text')
        .addColumn('receiptNumber', 'text')
        .addColumn('remark', 'text')
        .addUniqueConstraint('duesOfYear', ['memberId', 'year'])
        .execute();
    },
  },
  {
    name: '008-quality',
    async up({ index, recordTable, sortableText }) {
      await recordTable('quality')
        .addColumn('enterpriseId', 'text', (column) => column.notNull().references('enterprise.id'))
        .addColumn('product', 'text', (column) => column.notNull())
        .addColumn('productSort', sortableText, (column) => column.notNull())
        .addColumn('model', 'text')
        .addColumn('standard', 'text')
        .addColumn('grade', 'text')
        .addColumn('testBody', 'text')
        .addColumn('reportNumber', 'text')
        .addColumn('validFrom', 'text')
        .addColumn('validTo', 'text')
        .addColumn('remark', 'text')
        .execute();
      await index('quality', 'enterpriseId', 'product');
      await index('quality', 'productSort', 'id');
    },
  },
  {
    name: '009-imported-details',
    async up({ db }) {
      for (const table of ['enterprise', 'agency', 'evaluator', 'expert', 'member'])
        await db.schema.alterTable(table).addColumn('otherMobiles', 'text').execute();
      await db.schema.alterTable('expert').addColumn('remark', 'text').execute();
    },
  },
  { name: '010-evaluator-consent', adds: { columns: { evaluator: { consent: 'text' } } } },
  {
    name: '011-education-and-ties',
    adds: {
      tables: {
        training: {
          columns: { evaluatorId: 'text', course: 'text', takenOn: 'text', hours: 'bigint', remark: 'text' },
          required: ['evaluatorId', 'course', 'takenOn', 'hours'],
        },
      },
      columns: {
        evaluator: { renewedOn: 'text', tiedEnterpriseIds: 'text' },
        expert: { tiedEnterpriseIds: 'text' },
      },
      indexes: { training: [['evaluatorId', 'takenOn']] },
    },
  },
];
