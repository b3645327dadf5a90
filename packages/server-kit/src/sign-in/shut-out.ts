import type { WriteContext } from '../context';
import type { Step } from '../records/change';
import { revokeApiTokens } from './api-tokens';
import { removeSecondFactor } from './second-factor';
import { expireSessions } from './sessions';

/**
 * Ends the sessions and tokens of an account that a step disables or deletes. They would be refused anyway,
 * but must not come back with it. Call it before the step is written: a sign-in takes the same lock first.
 */
export async function shutOutIfClosed(
  context: WriteContext,
  account: { id: string; login: string },
  { action, changed, binned }: Step,
): Promise<void> {
  if (!binned && changed?.status !== 'disabled') return;
  await context.lock(`password:${account.id}`);
  await expireSessions(context, account.id);
  await revokeApiTokens(context, account);
  if (action !== 'import-remove') return;
  // A later import revives the row, perhaps for another person.
  await removeSecondFactor(context, account.id);
  await context.db
    .updateTable('account')
    .set({ passwordHash: null, passwordSetAt: null, passwordChosenAt: null })
    .where('id', '=', account.id)
    .execute();
}
