import { findAccount } from '../access/accounts';
import { loadActor } from '../access/actor';
import { joined } from '../core/context';
import type { Handle, WriteContext } from '../core/context';

/** For `fillDemo`: the same transaction, as one of the demo's accounts. */
export async function actingAs(system: WriteContext & Handle, login: string): Promise<WriteContext & Handle> {
  const account = await findAccount(system.db, { login });
  if (!account) throw new Error(`The demo has no account ${login}`);
  return joined(system, { ...system, actor: await loadActor(system.db, system.catalog, account) });
}

/** The same, but with the system's rights and unit: only the log and the histories name that account. */
export async function inNameOf(system: WriteContext & Handle, login: string): Promise<WriteContext & Handle> {
  const { id } = (await actingAs(system, login)).actor;
  return joined(system, { ...system, actor: { ...system.actor, id, login } });
}
