import type { RowOf } from '@qmc/records/server';
import type { Context, Flag, Tables } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Kysely, RawBuilder } from 'kysely';
import type { expenseProject } from '../contract';
import type { company, department, earlierInvoice, invoice, invoiceType, reimbursement } from '../contract';

export type FinanceTables = {
  company: RowOf<typeof company>;
  department: RowOf<typeof department>;
  earlierInvoice: RowOf<typeof earlierInvoice>;
  expenseProject: RowOf<typeof expenseProject>;
  /** From one day to another, both included, a deputy may give this approver's approvals. */
  absence: { accountId: string; deputyId: string; from: string; to: string };
  invoiceType: RowOf<typeof invoiceType>;
  invoice: RowOf<typeof invoice>;
  reimbursement: RowOf<typeof reimbursement>;
  allowance: { reimbursementId: string; position: number; name: string; amount: number };
  /** A form in the recycle bin keeps its rows, no longer live, so that it can be restored. */
  claimedInvoice: { reimbursementId: string; invoiceId: string; live: Flag };
  /** One invoice in one file, or one scan. It waits to be entered until it has an `invoiceId`. */
  invoiceOriginal: {
    id: string;
    invoiceId: string | null;
    uploadName: string | null;
    identity: string | null;
    reading: string | null;
    lineSums: string | null;
    lines: string | null;
    createdBy: string | null;
    createdAt: string;
  };
};

/** Every row, whatever the actor's scope. */
export function tablesOf({ db }: Context): Kysely<Tables & FinanceTables> {
  return db.withTables<FinanceTables>();
}

/** PostgreSQL sums integers as decimals, which would arrive as text. */
export function sumOf(fen: RawBuilder<unknown>): RawBuilder<number> {
  return sql`cast(coalesce(sum(${fen}), 0) as bigint)`;
}
