import type { Notification } from '@qmc/server-kit';
import { findAccount, holdersOf, loadActor, notify } from '@qmc/server-kit';
import type { Actor, WriteContext } from '@qmc/server-kit';
import { isInScope } from '../storage/scope';
import type { Owned } from '../storage/scope';

/**
 * Tells those whose permission reaches a record that it waits for them. Administrators hold every permission, so they
 * are told only if nobody else can be.
 */
export async function tellHolders(
  context: WriteContext,
  permission: string,
  record: Owned,
  notification: Omit<Notification, 'level' | 'kind'>,
  except: readonly (string | null)[] = [],
): Promise<void> {
  const { db, catalog, actor } = context;
  const holders: Actor[] = [];
  for (const id of await holdersOf(context, permission)) {
    const account = except.includes(id) ? undefined : await findAccount(db, { id });
    const holder = account && (await loadActor(db, catalog, account));
    if (holder && isInScope(holder, permission, record)) holders.push(holder);
  }
  const staff = holders.filter(({ administrator, id }) => !administrator || id === actor.id);
  const told = (staff.length > 0 ? staff : holders).map(({ id }) => String(id));
  await notify(context, told, { ...notification, level: 'info', kind: 'work' });
}
