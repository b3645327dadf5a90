import type { SignInPolicy } from '@qmc/contract';
import { HOUR, POLICY_LOCK, policyRow, readPolicy, sweepSessions, writeSetting } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';

/** Stores checked values, and holds the open sessions to them. A session is never lengthened. */
export async function changePolicy(context: WriteContext, changes: Partial<SignInPolicy>): Promise<void> {
  const { db } = context;
  await context.lock(POLICY_LOCK);
  // First, or a longer idle time-out would bring ended sessions back.
  await sweepSessions(context);
  for (const [name, value] of Object.entries(changes))
    await writeSetting(db, policyRow(name), JSON.stringify(value));

  const { allowRemember, sessionHours } = await readPolicy(db);
  if (!allowRemember)
    await db.updateTable('session').set({ remembered: 0 }).where('remembered', '=', 1).execute();
  const sessions = await db
    .selectFrom('session')
    .select(['id', 'createdAt', 'expiresAt'])
    .where('remembered', '=', 0)
    .execute();
  for (const { id, createdAt, expiresAt } of sessions) {
    const latest = new Date(Date.parse(createdAt) + sessionHours * HOUR).toISOString();
    if (latest < expiresAt)
      await db.updateTable('session').set({ expiresAt: latest }).where('id', '=', id).execute();
  }
}
