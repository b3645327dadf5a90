import { getRecords, reachedBy, statusToday } from '@qmc/records/server';
import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Kysely } from 'kysely';
import { approvalBatch, approvalEntry, RUN_APPROVALS } from '../../contract';
import type { Batch, Entry } from '../../contract';

type ApprovalTables = {
  approvalBatch: RowOf<typeof approvalBatch>;
  approvalEntry: RowOf<typeof approvalEntry>;
};

function approvalTables({ db }: Context): Kysely<Tables & ApprovalTables> {
  return db.withTables<ApprovalTables>();
}

/** `reached` is 1 if the actor may work on it. */
export type BatchState = Pick<Batch, 'name' | 'schemeId' | 'status'> & { reached: number };

/** By id, as of today. */
export async function loadBatches(context: Context): Promise<Map<string, BatchState>> {
  const reached = reachedBy(context.actor, RUN_APPROVALS, approvalBatch.name);
  const rows = await approvalTables(context)
    .selectFrom('approvalBatch')
    .select(['id', 'name', 'schemeId', statusToday(approvalBatch).as('status')])
    .select(sql<number>`case when ${reached} then 1 else 0 end`.as('reached'))
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** The entries of every draft, those taken out included. */
export function draftEntries(context: Context): Promise<Pick<Entry, 'batchId' | 'enterpriseId'>[]> {
  const db = approvalTables(context);
  return db
    .selectFrom('approvalEntry')
    .select(['batchId', 'enterpriseId'])
    .where('batchId', 'in', db.selectFrom('approvalBatch').select('id').where('status', '=', 'draft'))
    .where('deletedAt', 'is', null)
    .execute();
}

/** Those that have not been taken out, in the order in which they were entered. */
export async function entriesOf(context: Context, ...batchIds: string[]): Promise<Entry[]> {
  const rows = await approvalTables(context)
    .selectFrom('approvalEntry')
    .select('id')
    .where('batchId', 'in', ['', ...batchIds])
    .where('status', '!=', 'removed')
    .execute();
  const ids = rows.map(({ id }) => id);
  return getRecords(context, approvalEntry, ids);
}
