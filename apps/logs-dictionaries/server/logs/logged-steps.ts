import type { Change, Page } from '@qmc/contract';
import { fieldOf, permissionOf } from '@qmc/records/contract';
import type { RecordType } from '@qmc/records/contract';
import { actionLabel, inScope, presentChanges } from '@qmc/records/server';
import type { RawChanges } from '@qmc/records/server';
import { scrubChange, scrubLine } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';

/** What an entry of the operation log did to one record. */
export interface LoggedStep {
  auditId: string;
  recordId: string;
  title: string;
  actionLabel: string;
  isNew: boolean;
  changes: Change[];
}

interface Wanted {
  auditIds: readonly string[];
  page?: number;
  size: number;
}

/**
 * The history behind entries of one record type. The right to read the log is no right to read records, so
 * changes beyond the reader's permission or scope for that type are only counted, as `withheld`.
 */
export async function loggedSteps(
  context: Context,
  type: RecordType,
  { auditIds, page = 0, size }: Wanted,
): Promise<Page<LoggedStep> & { withheld: number }> {
  const { db, actor } = context;
  const all = db.selectFrom('recordHistory').where('auditId', 'in', auditIds);
  const reach = actor.grants.has(permissionOf(type, 'view')) ? inScope(actor, type, 'view') : sql`1 = 0`;
  const title = sql<string | null>`(
    select ${sql.ref(`${type.name}.${type.title}`)} from ${sql.table(type.name)}
    where ${sql.ref(`${type.name}.id`)} = ${sql.ref('recordHistory.recordId')} and ${reach}
  )`;
  const { total, readable } = await all
    .select([sql<number>`count(*)`.as('total'), sql<number>`count(${title})`.as('readable')])
    .executeTakeFirstOrThrow();
  const rows = await all
    .select(['auditId', 'recordId', 'version', 'action', 'changes', title.as('title')])
    .where(title, 'is not', null)
    .orderBy('auditId')
    .orderBy('recordId')
    .limit(size)
    .offset(page * size)
    .execute();
  const sets = await presentChanges(
    context,
    type,
    rows.map((row) => JSON.parse(row.changes) as RawChanges),
  );
  // A remark may quote a number that no field marks as sensitive.
  const isProse = ({ field }: Change): boolean => ['text', 'name', 'key'].includes(fieldOf(type, field).type);
  const content = rows.map(({ auditId, recordId, version, action, title }, index) => ({
    auditId,
    recordId,
    title: scrubLine(String(title), 200),
    actionLabel: actionLabel(type, action),
    isNew: version === 1,
    changes: (sets[index] ?? []).map((change) => (isProse(change) ? scrubChange(change) : change)),
  }));
  return { content, totalElements: readable, withheld: total - readable };
}
