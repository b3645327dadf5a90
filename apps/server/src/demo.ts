import { formatInstant } from '@qmc/contract';
import { isInUse, joined, readSetting, registered, timestamp, writeSetting } from '@qmc/server-kit';
import type { Context, Db, Store, WriteContext } from '@qmc/server-kit';

const NOT_FOR_DEMO =
  '--demo needs an empty store, and this one is in use; unset QMC_DATA_DIR and QMC_DATABASE_URL';

export async function isDemo(db: Db): Promise<boolean> {
  return (await readSetting(db, 'demo')) !== undefined;
}

/** Trying a newer demo must not leave a real store too new for its own server. */
export async function upgradeOnlyDemo(db: Db): Promise<void> {
  if (!(await isDemo(db))) throw new Error(NOT_FOR_DEMO);
}

/** A store in real use is refused: the demo prints a way into every account. */
export async function checkFitForDemo(context: Context): Promise<void> {
  if (!(await isDemo(context.db)) && (await isInUse(context))) throw new Error(NOT_FOR_DEMO);
}

/** Spreads the log's entries, which all have one moment, over the office hours of the past weeks. */
async function spreadLog({ db }: WriteContext): Promise<void> {
  const entries = await db.selectFrom('auditLog').select(['id', 'actorId']).orderBy('id', 'desc').execute();
  let ago = 0;
  const isOfficeHour = (): boolean => /^(09|1[0134567])/.test(formatInstant(timestamp(-ago)).slice(11));
  for (const [index, { id, actorId }] of entries.entries()) {
    do ago += (37 + ((index * 271) % 600)) * 1000;
    while (!isOfficeHour());
    // The range is reserved for documentation.
    const request = actorId ? { address: '192.0.2.31', durationMs: 4 + ((index * 271) % 23) } : {};
    await db
      .updateTable('auditLog')
      .set({ at: timestamp(-ago), ...request })
      .where('id', '=', id)
      .execute();
  }
}

/** Fills an empty store once. */
export function fillDemo(store: Store): Promise<void> {
  return store.system.write(async (context) => {
    await context.lock('demo');
    await checkFitForDemo(context);
    if (await isDemo(context.db)) return;
    for (const fill of registered(context.catalog, 'fillDemo')) await fill(joined(store.system, context));
    await spreadLog(context);
    await writeSetting(context.db, 'demo', 'yes');
  });
}
