import { unlinkIdentities } from '@qmc/shell/services';
import { actionRules, deleteRecords, getRecords, lockGuard } from '@qmc/records/server';
import type { Importer } from '@qmc/records/server';
import { expireSessions, removeSecondFactor, revokeApiTokens } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { account } from '../../contract';

/**
 * Ends an account's sessions and tokens. They would be refused anyway, but must not come back with it. Call it before
 * the account is written: a sign-in takes the same lock first.
 */
async function shutOut(context: WriteContext, closing: { id: string; login: string }): Promise<void> {
  await context.lock(`password:${closing.id}`);
  await expireSessions(context, closing.id);
  await revokeApiTokens(context, closing);
}

export const accountActions = actionRules(account, {
  disable: {
    async run(context, { record, save }) {
      await shutOut(context, record);
      await save();
    },
  },
});

export async function deleteAccounts(
  context: WriteContext,
  { ids }: { ids: string[] },
): Promise<{ count: number }> {
  await lockGuard(context, account);
  for (const each of await getRecords(context, account, ids)) await shutOut(context, each);
  return deleteRecords(context, account, ids);
}

export const accountImporter: Importer = {
  type: account,
  async afterUndo(context, removed) {
    for (const row of removed) {
      const id = String(row.id);
      await shutOut(context, { id, login: String(row.login) });
      // A later import revives the row, perhaps for another person.
      await removeSecondFactor(context, id);
      await unlinkIdentities(context, { id, login: String(row.login) });
      await context.db
        .updateTable('account')
        .set({ passwordHash: null, passwordSetAt: null, passwordChosenAt: null })
        .where('id', '=', id)
        .execute();
    }
  },
};
