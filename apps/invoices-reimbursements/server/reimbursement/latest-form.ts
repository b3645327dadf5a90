import type { Context } from '@qmc/server-kit';
import type { Reimbursement } from '../../contract';
import { tablesOf } from '../tables';

export type Payee = Pick<Reimbursement, 'departmentId' | 'payeeName' | 'payeeBank' | 'payeeAccount'>;

/** With the true account number. A deleted form may have been deleted for a wrong one, so it does not count. */
export function latestForm(
  context: Context,
  claimantId: string | null,
  status?: string,
): Promise<Payee | undefined> {
  const forms = tablesOf(context)
    .selectFrom('reimbursement')
    .select(['departmentId', 'payeeName', 'payeeBank', 'payeeAccount'])
    .where('claimantId', '=', claimantId)
    .where('deletedAt', 'is', null)
    // Not a refund, whose payee is the company.
    .where('amount', '>=', 0)
    .orderBy('id', 'desc')
    .limit(1);
  return (status ? forms.where('status', '=', status) : forms).executeTakeFirst();
}

export async function accountOf(context: Context, formId: string): Promise<string | null> {
  const form = tablesOf(context).selectFrom('reimbursement').select('payeeAccount').where('id', '=', formId);
  return (await form.executeTakeFirstOrThrow()).payeeAccount;
}
