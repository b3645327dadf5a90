import type { WriteContext } from '../context';
import { newId } from '../ids';
import { timestamp } from '../time';

export interface AuditEntry {
  action: string;
  resource: string;
  recordId?: string;
  /** One line in Chinese, with no secret in it. */
  summary: string;
  outcome?: 'done' | 'refused';
}

/** Logs in the caller's transaction, so the entry exists exactly when the change does. */
export async function audit({ db, actor, origin }: WriteContext, entry: AuditEntry): Promise<string> {
  const id = newId();
  await db
    .insertInto('auditLog')
    .values({
      outcome: 'done',
      ...entry,
      ...origin,
      id,
      at: timestamp(),
      actorId: actor.id,
      actorLogin: actor.login,
    })
    .execute();
  return id;
}
