import type { Migration } from '@qmc/server-kit';
import { sql } from 'kysely';

// By the certificate's column: the table that it is copied from, and the field there.
const AS_ISSUED = {
  schemeName: ['scheme', 'name'],
  standard: ['scheme', 'standard'],
  agencyName: ['agency', 'name'],
  issuer: ['scheme', 'issuer'],
  certificateTitle: ['scheme', 'certificateTitle'],
  wording: ['scheme', 'wording'],
} as const;

export const migrations: Migration[] = [
  {
    name: '001-certificates',
    async up({ db, recordTable, sortableText, index }) {
      await recordTable('scheme')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('levels', 'text', (column) => column.notNull())
        .addColumn('termMonths', 'integer', (column) => column.notNull())
        .addColumn('auditWindows', 'text')
        .addColumn('numberPattern', 'text', (column) => column.notNull())
        .addColumn('standard', 'text')
        .addColumn('certificateTitle', 'text')
        .addColumn('issuer', 'text')
        .addColumn('wording', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('remark', 'text')
        .execute();

      await recordTable('certificate')
        .addColumn('number', sortableText, (column) => column.notNull().unique())
        .addColumn('holderName', 'text', (column) => column.notNull())
        .addColumn('holderNameSort', sortableText, (column) => column.notNull())
        .addColumn('creditCode', 'text')
        .addColumn('enterpriseId', 'text', (column) => column.notNull().references('enterprise.id'))
        .addColumn('schemeId', 'text', (column) => column.notNull().references('scheme.id'))
        .addColumn('level', 'text', (column) => column.notNull())
        .addColumn('scope', 'text')
        .addColumn('agencyId', 'text', (column) => column.references('agency.id'))
        .addColumn('evaluatorId', 'text', (column) => column.references('evaluator.id'))
        .addColumn('batchId', 'text')
        .addColumn('issuedOn', 'text', (column) => column.notNull())
        .addColumn('expiresOn', 'text', (column) => column.notNull())
        .addColumn('lastAuditOn', 'text')
        .addColumn('auditDueOn', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('changedOn', 'text')
        .addColumn('origin', 'text', (column) => column.notNull())
        .addColumn('predecessorId', 'text', (column) => column.references('certificate.id'))
        .addColumn('termFrom', 'text', (column) => column.notNull())
        .addColumn('auditWindows', 'text')
        .addColumn('remark', 'text')
        .execute();
      await index('certificate', 'schemeId', 'level');
      for (const column of ['enterpriseId', 'agencyId', 'evaluatorId', 'batchId', 'predecessorId'])
        await index('certificate', column);
      for (const column of ['expiresOn', 'auditDueOn']) await index('certificate', column);

      await recordTable('surveillance')
        .addColumn('certificateId', 'text', (column) => column.notNull().references('certificate.id'))
        .addColumn('auditedOn', 'text', (column) => column.notNull())
        .addColumn('result', 'text', (column) => column.notNull())
        .addColumn('agencyId', 'text', (column) => column.references('agency.id'))
        .addColumn('evaluatorId', 'text', (column) => column.references('evaluator.id'))
        .addColumn('findings', 'text')
        .addColumn('previousAuditOn', 'text')
        .execute();
      for (const column of ['certificateId', 'agencyId', 'evaluatorId']) await index('surveillance', column);

      await db.schema
        .createTable('certificateEvent')
        .addColumn('id', sortableText, (column) => column.primaryKey())
        .addColumn('certificateId', 'text', (column) => column.notNull().references('certificate.id'))
        .addColumn('action', 'text', (column) => column.notNull())
        .addColumn('happenedOn', 'text', (column) => column.notNull())
        .addColumn('reason', 'text', (column) => column.notNull())
        .addColumn('otherId', 'text', (column) => column.references('certificate.id'))
        .addColumn('accountId', 'text')
        .execute();
      await index('certificateEvent', 'certificateId');

      await db.schema
        .createTable('certificateCounter')
        .addColumn('prefix', 'text', (column) => column.notNull())
        .addColumn('suffix', 'text', (column) => column.notNull())
        .addColumn('serial', 'bigint', (column) => column.notNull())
        .addPrimaryKeyConstraint('certificateSeries', ['prefix', 'suffix'])
        .execute();
    },
  },
  {
    name: '002-facts-as-issued',
    async up({ db }) {
      for (const [column, [table, field]] of Object.entries(AS_ISSUED)) {
        const [copy, link] = [sql.ref(column), sql.ref(`certificate.${table}Id`)];
        await db.schema.alterTable('certificate').addColumn(column, 'text').execute();
        const source = sql`select ${sql.ref(`${table}.${field}`)} from ${sql.table(table)} where id = ${link}`;
        await sql`update certificate set ${copy} = (${source})`.execute(db);
        // The history gives back what a certificate said before each later edit, the latest edit first.
        const edits = await db
          .selectFrom('recordHistory')
          .select(['recordId', 'at', 'changes'])
          .where('resource', '=', table)
          .where('version', '>', 1)
          .orderBy('version', 'desc')
          .execute();
        for (const { recordId, at, changes } of edits) {
          const [before] = (JSON.parse(changes) as Partial<Record<string, (string | null)[]>>)[field] ?? [];
          // A template is often first filled in between issuing and printing.
          if (before === undefined || (before === null && field !== 'standard')) continue;
          await sql`update certificate set ${copy} = ${before} where ${link} = ${recordId} and created_at < ${at}`.execute(
            db,
          );
        }
      }
    },
  },
  {
    name: '003-authority',
    adds: {
      tables: {
        accreditation: {
          columns: {
            agencyId: 'text',
            schemeId: 'text',
            schemeName: 'text',
            highestLevel: 'text',
            validFrom: 'text',
            validTo: 'text',
            remark: 'text',
          },
          required: ['agencyId', 'schemeId', 'highestLevel'],
          unique: [['agencyId', 'schemeId']],
        },
      },
      columns: {
        scheme: {
          leaderGrade: 'text',
          teamSize: 'integer',
          entryLevel: 'text',
          holdMonths: 'integer',
          panelLevels: 'text',
          panelSize: 'integer',
          panelMajority: 'text',
          reworks: 'integer',
          acceptDays: 'integer',
          appointDays: 'integer',
          correctionDays: 'integer',
          reportDays: 'integer',
          reviewDays: 'integer',
          educationHours: 'integer',
        },
      },
    },
  },
  {
    name: '004-counting',
    // They hold all that the home page and the statistics read, which spares those the rows.
    adds: {
      indexes: {
        certificate: [
          [
            'expiresOn',
            'status',
            'deletedAt',
            'issuedOn',
            'changedOn',
            'auditDueOn',
            'createdAt',
            'enterpriseId',
            'schemeId',
            'id',
          ],
        ],
      },
    },
  },
];
