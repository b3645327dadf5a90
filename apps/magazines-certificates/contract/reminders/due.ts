import { addDays, today } from '@qmc/contract';
import { writeListAddress } from '@qmc/records/contract';
import type { ListState, SavedView } from '@qmc/records/contract';
import { CURRENT } from '../certificates';
import type { Certificate } from '../certificates/certificate';
import { lastDayOf } from '../certificates/term';

export const REMIND = 'certificate:remind';

/** How long before its date a certificate counts as due. */
export const DUE_DAYS = 90;
const RENEWAL_MONTHS = 6;

/** A ready view of the certificate list, and the tile that leads to it. */
export interface DueView extends SavedView {
  filters: ListState['filters'];
}

function dueView(name: string, field: string, days: number): DueView {
  const filters = { [field]: { to: addDays(today(), days) }, status: [...CURRENT] };
  return { name, filters, search: writeListAddress({ filters, sort: [{ field, order: 'asc' }] }) };
}

export function expiringWithin(days: number): DueView {
  return dueView(`${days} 天内到期`, 'expiresOn', days);
}

export function auditOverdue(): DueView {
  return dueView('监督逾期', 'auditDueOn', -1);
}

export function dueViews(): DueView[] {
  return [expiringWithin(DUE_DAYS), auditOverdue()];
}

/** A certificate that expires by this day is due for its renewal's assessment. */
export function renewalHorizon(): string {
  return lastDayOf(today(), RENEWAL_MONTHS);
}

/** The kind of assessment that a certificate waits for. A renewal makes up for a missed surveillance. */
export function assessmentDue({
  status,
  expiresOn,
  auditDueOn,
}: Pick<Certificate, 'status' | 'expiresOn' | 'auditDueOn'>): 'renewal' | 'surveillance' | undefined {
  if (!CURRENT.some((each) => each === status)) return undefined;
  if (expiresOn <= renewalHorizon()) return 'renewal';
  return auditDueOn !== null && auditDueOn < today() ? 'surveillance' : undefined;
}
