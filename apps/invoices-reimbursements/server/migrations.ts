import { fenOf } from '@qmc/contract';
import type { Migration } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import type { Reading } from '../contract';
import type { FinanceTables } from './tables';

// Frozen with the migration. A query uses these indexes only if it spells the same expression.
function identity(code: string, number: string): string {
  const bare = `ltrim(${number}, '0')`;
  return `ltrim(coalesce(${code}, '') || substr('00000000', length(${bare}) + 1) || ${bare}, '0')`;
}

export const migrations: Migration[] = [
  {
    name: '001-companies',
    async up({ index, recordTable, sortableText }) {
      await recordTable('company')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('taxId', 'text', (column) => column.unique())
        .addColumn('claimDays', 'integer')
        .addColumn('bankName', 'text')
        .addColumn('bankAccount', 'text')
        .addColumn('landline', 'text')
        .addColumn('address', 'text')
        .addColumn('remark', 'text')
        .execute();
      await recordTable('department')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('companyId', 'text', (column) => column.notNull().references('company.id'))
        .addColumn('parentId', 'text', (column) => column.references('department.id'))
        .addColumn('approverId', 'text', (column) => column.references('account.id'))
        .addUniqueConstraint('departmentName', ['companyId', 'name'])
        .execute();
      await index('department', 'parentId');
      await recordTable('invoiceType')
        .addColumn('name', 'text', (column) => column.notNull().unique())
        .addColumn('nameSort', sortableText, (column) => column.notNull())
        .addColumn('numberRule', 'text', (column) => column.notNull())
        .addColumn('deductible', 'text', (column) => column.notNull())
        .addColumn('remark', 'text')
        .execute();
    },
  },
  {
    name: '002-reimbursements',
    async up({ db, index, recordTable, sortableText }) {
      await recordTable('reimbursement')
        .addColumn('number', sortableText, (column) => column.notNull().unique())
        .addColumn('purpose', 'text', (column) => column.notNull())
        .addColumn('departmentId', 'text', (column) => column.notNull().references('department.id'))
        .addColumn('companyId', 'text', (column) => column.references('company.id'))
        .addColumn('claimantId', 'text', (column) => column.references('account.id'))
        .addColumn('invoiceTotal', 'bigint')
        .addColumn('allowanceTotal', 'bigint')
        .addColumn('waived', 'bigint')
        .addColumn('amount', 'bigint')
        .addColumn('advance', 'bigint')
        .addColumn('payable', 'bigint')
        .addColumn('payeeName', 'text', (column) => column.notNull())
        .addColumn('payeeBank', 'text', (column) => column.notNull())
        .addColumn('payeeAccount', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('approverId', 'text', (column) => column.references('account.id'))
        .addColumn('reason', 'text')
        .addColumn('submittedOn', 'text')
        .addColumn('listedOn', 'text')
        .addColumn('paidOn', 'text')
        .addColumn('voucherNumber', 'text')
        .execute();
      for (const column of ['status', 'claimantId', 'approverId', 'departmentId', 'paidOn'])
        await index('reimbursement', column);
      await db.schema
        .createTable('allowance')
        .addColumn('reimbursementId', 'text', (column) => column.notNull().references('reimbursement.id'))
        .addColumn('position', 'integer', (column) => column.notNull())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('amount', 'bigint', (column) => column.notNull())
        .addPrimaryKeyConstraint('allowanceKey', ['reimbursementId', 'position'])
        .execute();
    },
  },
  {
    name: '003-invoices',
    async up({ db, index, recordTable, sortableText }) {
      await recordTable('invoice')
        .addColumn('number', sortableText, (column) => column.notNull())
        .addColumn('code', 'text')
        .addColumn('typeId', 'text', (column) => column.notNull().references('invoiceType.id'))
        .addColumn('issueDate', 'text', (column) => column.notNull())
        .addColumn('sellerName', 'text')
        .addColumn('sellerTaxId', 'text')
        .addColumn('buyerName', 'text')
        .addColumn('buyerTaxId', 'text')
        .addColumn('net', 'bigint')
        .addColumn('tax', 'bigint')
        .addColumn('gross', 'bigint', (column) => column.notNull())
        .addColumn('reversesNumber', 'text')
        .addColumn('reversesCode', 'text')
        .addColumn('category', 'text', (column) => column.notNull())
        .addColumn('departmentId', 'text', (column) => column.notNull().references('department.id'))
        .addColumn('companyId', 'text', (column) => column.references('company.id'))
        .addColumn('claimantId', 'text', (column) => column.references('account.id'))
        .addColumn('remark', 'text')
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('reason', 'text')
        .addColumn('verification', 'text')
        .addColumn('verifiedOn', 'text')
        .addColumn('reimbursementId', 'text', (column) => column.references('reimbursement.id'))
        .addColumn('paidOn', 'text')
        .execute();
      for (const column of [
        'number',
        'status',
        'issueDate',
        'claimantId',
        'departmentId',
        'reimbursementId',
        'paidOn',
      ])
        await index('invoice', column);
      await sql
        .raw(
          `create unique index invoice_once on invoice ((${identity('code', 'number')})) where status <> 'void'`,
        )
        .execute(db);
      await sql
        .raw(`create index invoice_reversed on invoice ((${identity('reverses_code', 'reverses_number')}))`)
        .execute(db);

      await db.schema
        .createTable('claimedInvoice')
        .addColumn('reimbursementId', 'text', (column) => column.notNull().references('reimbursement.id'))
        .addColumn('invoiceId', 'text', (column) => column.notNull().references('invoice.id'))
        .addColumn('live', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('claimedInvoiceKey', ['reimbursementId', 'invoiceId'])
        .execute();
      await sql`create unique index claimed_once on claimed_invoice (invoice_id) where live = 1`.execute(db);

      await db.schema
        .createTable('invoiceOriginal')
        .addColumn('id', sortableText, (column) => column.primaryKey())
        .addColumn('invoiceId', 'text', (column) => column.references('invoice.id'))
        .addColumn('uploadName', 'text', (column) => column.references('upload.name'))
        .addColumn('identity', 'text')
        .addColumn('reading', 'text')
        .addColumn('createdBy', 'text')
        .addColumn('createdAt', 'text', (column) => column.notNull())
        .execute();
      for (const column of ['invoiceId', 'uploadName', 'identity']) await index('invoiceOriginal', column);
    },
  },
  {
    name: '004-missing-codes',
    async up({ db, index }) {
      await db.schema.alterTable('invoice').addColumn('doubt', 'text').execute();
      await index('invoice', 'doubt');
      const tail = (number: string): RawBuilder<string> =>
        sql.raw(`substr('00000000' || ${number}, length(${number}) + 1)`);
      const lacksCodeOf = (bare: string, other: string): RawBuilder<boolean> =>
        sql.raw(`ltrim(coalesce(${bare}.code, ''), '0') = '' and (
          ltrim(${bare}.number, '0') = ltrim(${other}.number, '0')
          or length(ltrim(${bare}.number, '0')) <= 8 and length(${other}.number) >= 18)`);
      await sql`create index invoice_tail on invoice ((${tail('number')}))`.execute(db);
      await sql`create index invoice_reversed_tail on invoice ((${tail('reverses_number')}))`.execute(db);
      // One in the recycle bin is marked whatever its twin's state, for the day when it is restored.
      await sql`
        update invoice set doubt = 'duplicate' where status <> 'void' and exists (
          select 1 from invoice as other
          where ${tail('other.number')} = ${tail('invoice.number')} and other.id <> invoice.id
            and other.status <> 'void' and (other.deleted_at is null or invoice.deleted_at is not null)
            and (${lacksCodeOf('invoice', 'other')} or ${lacksCodeOf('other', 'invoice')})
            and (other.issue_date = invoice.issue_date or other.gross = invoice.gross)
        )`.execute(db);
    },
  },
  {
    name: '005-lines-apart',
    async up({ db }) {
      for (const column of ['lineSums', 'lines'])
        await db.schema.alterTable('invoiceOriginal').addColumn(column, 'text').execute();
      const tables = db.withTables<FinanceTables>();
      const originals = tables.selectFrom('invoiceOriginal').where('reading', 'is not', null);
      // One at a time, as a single reading may have many megabytes.
      for (const { id } of await originals.select('id').execute()) {
        const { reading } = await originals.select('reading').where('id', '=', id).executeTakeFirstOrThrow();
        const { lines, ...head } = JSON.parse(String(reading)) as Reading;
        if (lines.length === 0) continue;
        const amounts = lines.flatMap(({ amount }) => (amount === null ? [] : fenOf(amount)));
        const missed = lines.findIndex(
          ({ amount, rate, tax }) =>
            amount !== null &&
            tax !== null &&
            rate?.endsWith('%') &&
            Math.abs((fenOf(amount) * parseFloat(rate)) / 100 - fenOf(tax)) > 6,
        );
        const amount = amounts.length > 0 ? amounts.reduce((total, fen) => total + fen) : null;
        const columns = {
          reading: JSON.stringify({ ...head, lines: [] }),
          lineSums: JSON.stringify({ amount, missesRate: missed + 1 }),
          lines: JSON.stringify(lines),
        };
        await tables.updateTable('invoiceOriginal').set(columns).where('id', '=', id).execute();
      }
    },
  },
  {
    name: '006-earlier-invoices',
    async up({ db, recordTable, sortableText, index }) {
      await recordTable('earlierInvoice')
        .addColumn('number', sortableText, (column) => column.notNull())
        .addColumn('code', 'text')
        .addColumn('issueDate', 'text')
        .addColumn('gross', 'bigint')
        .addColumn('sellerName', 'text')
        .addColumn('claimantName', 'text')
        .addColumn('paidOn', 'text')
        .addColumn('remark', 'text')
        .execute();
      await index('earlierInvoice', 'number');
      await sql`create index earlier_invoice_tail on earlier_invoice ((substr('00000000' || number, length(number) + 1)))`.execute(
        db,
      );
    },
  },
  {
    name: '007-leaders-and-projects',
    adds: {
      tables: {
        expenseProject: {
          columns: { name: 'text', nameSort: 'sortableText', code: 'text', status: 'text', remark: 'text' },
          required: ['name', 'nameSort', 'status'],
          unique: [['name']],
        },
        absence: {
          columns: { accountId: 'text', deputyId: 'text', from: 'text', to: 'text' },
          key: ['accountId'],
          required: ['deputyId', 'from', 'to'],
        },
      },
      columns: {
        company: { leaderId: 'sortableText', leaderAbove: 'bigint' },
        reimbursement: { projectId: 'sortableText', leaderId: 'sortableText', deputyId: 'sortableText' },
      },
      indexes: { reimbursement: [['projectId'], ['leaderId'], ['deputyId']] },
    },
  },
  {
    name: '008-counting',
    // They hold all that the home page and the statistics read, which spares those the rows.
    adds: {
      indexes: {
        invoice: [
          ['paidOn', 'category', 'gross', 'deletedAt'],
          ['status', 'issueDate', 'gross', 'deletedAt'],
          ['status', 'claimantId', 'createdBy', 'deletedAt'],
        ],
      },
    },
  },
];
