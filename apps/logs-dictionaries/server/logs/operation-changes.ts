import type { Change } from '@qmc/contract';
import type { RecordType } from '@qmc/records/contract';
import { recordTypes } from '@qmc/records/server';
import { labelsOfEntry } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { STEPS_PAGE_SIZE } from '../../contract';
import type { OperationSteps } from '../../contract';
import { loggedSteps } from './logged-steps';

export interface ChangingEntry {
  id: string;
  action: string;
  resource: string;
  /** Empty if the reader may not know what the entry is about. */
  summary: string;
  /** JSON, for what has no history. */
  changes: string | null;
}

function typeOf({ catalog }: Context, resource: string): RecordType | undefined {
  return recordTypes(catalog).find(({ name }) => name === resource);
}

/** Undefined if they are about what the reader may not view, such as a role's grants. */
function ownChanges({ summary, changes }: ChangingEntry): Change[] | undefined {
  return summary === '' ? undefined : (JSON.parse(changes ?? '[]') as Change[]);
}

export async function stepsOf(context: Context, entry: ChangingEntry, page = 0): Promise<OperationSteps> {
  const type = typeOf(context, entry.resource);
  if (entry.changes === null) {
    if (!type) return { content: [], totalElements: 0, withheld: 0 };
    return loggedSteps(context, type, { auditIds: [entry.id], page, size: STEPS_PAGE_SIZE });
  }
  const changes = ownChanges(entry);
  if (!changes) return { content: [], totalElements: 0, withheld: 1 };
  const { actionLabel } = labelsOfEntry(context.catalog, entry);
  const step = { recordId: null, title: null, actionLabel, isNew: false, changes };
  return { content: page === 0 ? [step] : [], totalElements: 1, withheld: 0 };
}

function inWords(changes: readonly Change[]): string {
  return changes
    .map(({ label, before, after }) => `${label}：${before ?? '（空）'} → ${after ?? '（空）'}`)
    .join('\n');
}

/** By entry, for an export. An import's many records would not fit a cell, and are left out. */
export async function changesInWords(
  context: Context,
  entries: readonly ChangingEntry[],
): Promise<Map<string, string>> {
  const words = new Map<string, string>();
  for (const entry of entries) if (entry.changes) words.set(entry.id, inWords(ownChanges(entry) ?? []));
  const steps = entries.filter(({ action, changes }) => changes === null && !/^(undo-)?import$/.test(action));
  for (const type of recordTypes(context.catalog)) {
    const auditIds = steps.filter(({ resource }) => resource === type.name).map(({ id }) => id);
    if (auditIds.length === 0) continue;
    const { content } = await loggedSteps(context, type, { auditIds, size: auditIds.length });
    for (const { auditId, changes } of content) words.set(auditId, inWords(changes));
  }
  return words;
}
