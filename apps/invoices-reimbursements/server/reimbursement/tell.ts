import { groupYuan } from '@qmc/contract';
import { nameOf, OPEN_PARAMETER } from '@qmc/records/contract';
import { notify } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { PAGES, reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';

/** Rings one person's bell about a form. Finance and cashiers have queues on the home page instead. */
export function tell(
  context: WriteContext,
  accountId: string | null,
  form: Reimbursement,
  level: 'info' | 'success' | 'warning',
  news: string,
): Promise<void> {
  return notify(context, accountId ? [accountId] : [], {
    level,
    title: nameOf(reimbursement, form) + news,
    body:
      form.reason ??
      `${form.labels.claimantId ?? ''}：${form.purpose}，${groupYuan(form.amount ?? '0.00')} 元`,
    address: `${PAGES.forms}?${OPEN_PARAMETER}=${form.id}`,
  });
}
