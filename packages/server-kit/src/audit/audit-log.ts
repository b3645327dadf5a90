import type { Change } from '@qmc/contract';
import type { WriteContext } from '../core/context';
import { entryColumns, MAX_LOGIN_LENGTH } from './entry-columns';
import { scrub, scrubLine } from './scrub';

const MAX_SUMMARY_LENGTH = 500;

export interface AuditEntry {
  action: string;
  resource: string;
  recordId?: string;
  /** One line in Chinese, with no secret in it. */
  summary: string;
  /** For what is no record, and so has no history. Sensitive values must be masked. */
  changes?: readonly Change[];
  outcome?: 'done' | 'refused';
}

export function scrubChange({ before, after, ...change }: Change): Change {
  return { ...change, before: before && scrub(before), after: after && scrub(after) };
}

/** Logs in the caller's transaction, so the entry exists exactly when the change does. */
export async function audit(context: WriteContext, entry: AuditEntry): Promise<string> {
  const { db, actor, origin } = context;
  const { action, resource, recordId, changes, outcome = 'done' } = entry;
  const summary = scrubLine(entry.summary, MAX_SUMMARY_LENGTH);
  const actorLogin = scrubLine(actor.login, MAX_LOGIN_LENGTH);
  const tokenName = actor.tokenName && scrubLine(actor.tokenName, 100);
  const columns = await entryColumns(context, actor.id, [summary, actor.id && actorLogin, tokenName]);
  await db
    .insertInto('auditLog')
    .values({
      ...columns,
      actorId: actor.id,
      actorLogin,
      tokenName,
      action,
      resource,
      recordId,
      summary,
      changes: changes && JSON.stringify(changes.map(scrubChange)),
      outcome,
      durationMs: origin.startedAt === undefined ? null : Math.round(performance.now() - origin.startedAt),
    })
    .execute();
  return columns.id;
}
