import type { Notification } from '@qmc/server-kit';
import { groupYuan } from '@qmc/contract';
import { nameOf, OPEN_PARAMETER } from '@qmc/records/contract';
import { notify } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { PAGES, reimbursement } from '../../contract';
import type { Reimbursement } from '../../contract';

export function newsOf(form: Reimbursement, news: string): Omit<Notification, 'level'> {
  return {
    title: nameOf(reimbursement, form) + news,
    body:
      form.reason ??
      `${form.labels.claimantId ?? ''}：${form.purpose}，${groupYuan(form.amount ?? '0.00')} 元`,
    address: `${PAGES.forms}?${OPEN_PARAMETER}=${form.id}`,
  };
}

/** Rings one person's bell about a form. `info` is for one who has to act. */
export function tell(
  context: WriteContext,
  accountId: string | null,
  form: Reimbursement,
  level: 'info' | 'success' | 'warning',
  news: string,
): Promise<void> {
  return notify(context, accountId ? [accountId] : [], {
    ...newsOf(form, news),
    level,
    kind: level === 'info' ? 'work' : 'result',
  });
}
