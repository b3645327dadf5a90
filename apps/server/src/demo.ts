import { isInUse, joined, readSetting, registered, writeSetting } from '@qmc/server-kit';
import type { Db, Store } from '@qmc/server-kit';

const NOT_FOR_DEMO =
  '--demo needs an empty store, and this one is in use; unset QMC_DATA_DIR and QMC_DATABASE_URL';

export async function isDemo(db: Db): Promise<boolean> {
  return (await readSetting(db, 'demo')) !== undefined;
}

/** Trying a newer demo must not leave a real store too new for its own server. */
export async function upgradeOnlyDemo(db: Db): Promise<void> {
  if (!(await isDemo(db))) throw new Error(NOT_FOR_DEMO);
}

/** Fills an empty store once. A store in real use is refused: the demo prints a way into every account. */
export function fillDemo(store: Store): Promise<void> {
  return store.system.write(async (context) => {
    await context.lock('demo');
    if (await isDemo(context.db)) return;
    if (await isInUse(context)) throw new Error(NOT_FOR_DEMO);
    for (const fill of registered(context.catalog, 'fillDemo')) await fill(joined(store.system, context));
    await writeSetting(context.db, 'demo', 'yes');
  });
}
