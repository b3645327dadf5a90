import type { Change, Page } from '@qmc/contract';
import { countRows, RECORD_ACTIONS, Refusal, scrub, timestamp } from '@qmc/server-kit';
import type { Context, Tables } from '@qmc/server-kit';
import { HISTORY_PAGE_SIZE, valueOf } from '../../contract';
import type { HistoryEntry, RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { findStored } from '../storage/stored-records';
import { presentChanges } from './present';
import type { RawChanges } from './present';

export function actionLabel(type: RecordType, action: string): string {
  return type.actions?.[action]?.label ?? RECORD_ACTIONS[action] ?? action;
}

export function changesOf(before: object, { changed = {} }: Pick<RecordWrite, 'changed'>): RawChanges {
  const changes: RawChanges = {};
  for (const name in changed) changes[name] = [valueOf(before, name), changed[name] ?? null];
  return changes;
}

/** History holds true values. They are masked when it is read. */
export function historyRow(
  { actor }: Context,
  type: RecordType,
  before: { id: string; version: number },
  write: RecordWrite,
  auditId: string,
  at = timestamp(),
): Tables['recordHistory'] {
  return {
    resource: type.name,
    recordId: before.id,
    version: before.version + 1,
    at,
    actorId: actor.id,
    action: write.action,
    changes: JSON.stringify(changesOf(before, write)),
    note: write.note ?? null,
    auditId,
  };
}

export type Edit = Pick<Tables['recordHistory'], 'recordId' | 'version' | 'actorId' | 'action'> & {
  changes: RawChanges;
};

/** The writes of these records after version `after`, the earliest first and with true values. */
export async function editsOf(
  { db }: Context,
  type: RecordType,
  ids: readonly string[],
  after = 1,
): Promise<Edit[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('recordHistory')
    .select(['recordId', 'version', 'actorId', 'action', 'changes'])
    .where('resource', '=', type.name)
    .where('recordId', 'in', ids)
    .where('version', '>', after)
    .orderBy('version')
    .execute();
  return rows.map((row) => ({ ...row, changes: JSON.parse(row.changes) as RawChanges }));
}

export async function readHistory(
  context: Context,
  type: RecordType,
  { id, page = 0 }: { id: string; page?: number },
): Promise<Page<HistoryEntry>> {
  const record = await findStored(context, type, { id });
  if (!record || (record.deletedAt && !record.mayDelete)) throw new Refusal(404, `该${type.label}不存在`);
  const entries = context.db
    .selectFrom('recordHistory')
    .where('resource', '=', type.name)
    .where('recordId', '=', id);
  const rows = await entries
    .leftJoin('account', 'account.id', 'recordHistory.actorId')
    .select(['recordHistory.version', 'at', 'account.name as actorName', 'action', 'note', 'changes'])
    .orderBy('recordHistory.version', 'desc')
    .limit(HISTORY_PAGE_SIZE)
    .offset(page * HISTORY_PAGE_SIZE)
    .execute();
  const sets = rows.map((row) => JSON.parse(row.changes) as RawChanges);
  const changes = await presentChanges(context, type, sets);
  const content = rows.map((row, index) => ({
    ...row,
    // A reason is typed freely, and may quote a number that the reader must not see.
    note: row.note && scrub(row.note),
    actionLabel: actionLabel(type, row.action),
    changes: changes[index] ?? [],
  }));

  return { content, totalElements: await countRows(entries) };
}

/** One write of a record, as its history tells it. */
export interface RecordWrite {
  /** One of the engine's own writes, or an action's verb. */
  action: string;
  changed?: Row;
  note?: string | null;
  /** For the log: what changed beside the record's fields. */
  changes?: readonly Change[];
  /** Moves the record into the recycle bin, or out of it. */
  binned?: boolean;
}
