import type { WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import { nextWindow } from '../../contract';
import type { Certificate } from '../../contract';
import { certificateTables } from './tables';

const ENDED = ['replaced', 'revoked', 'cancelled'];
const BATCH_ROWS = 500;

export function auditDueOn(
  term: Pick<Certificate, 'termFrom' | 'expiresOn' | 'auditWindows' | 'lastAuditOn' | 'status'>,
): string | null {
  return ENDED.includes(term.status) ? null : (nextWindow(term, term.lastAuditOn)?.dueOn ?? null);
}

/**
 * A register says nothing of surveillance months, so imported certificates follow their scheme's. Both columns are
 * derived, and a register can be large, so no version or history is written.
 */
export async function replanImported(context: WriteContext): Promise<void> {
  const db = certificateTables(context);
  const behind = await db
    .selectFrom('certificate')
    .innerJoin('scheme', 'scheme.id', 'certificate.schemeId')
    .select([
      'certificate.id',
      'certificate.status',
      'termFrom',
      'expiresOn',
      'lastAuditOn',
      'scheme.auditWindows',
    ])
    .where('origin', '=', 'imported')
    .where(sql<SqlBool>`coalesce(certificate.audit_windows, '') <> coalesce(scheme.audit_windows, '')`)
    .execute();
  const plans = new Map<string, { auditWindows: string | null; auditDueOn: string | null; ids: string[] }>();
  for (const row of behind) {
    const plan = { auditWindows: row.auditWindows, auditDueOn: auditDueOn(row) };
    const key = JSON.stringify(plan);
    if (!plans.has(key)) plans.set(key, { ...plan, ids: [] });
    plans.get(key)?.ids.push(row.id);
  }
  for (const { ids, ...plan } of plans.values())
    for (let from = 0; from < ids.length; from += BATCH_ROWS)
      await db
        .updateTable('certificate')
        .set(plan)
        .where('id', 'in', ids.slice(from, from + BATCH_ROWS))
        .execute();
}
