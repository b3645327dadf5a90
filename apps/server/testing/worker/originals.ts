import { openStore, writeSetting } from '@qmc/server-kit';
import { recordProvided } from '@qmc/shell/server';
import { modules as allModules } from '../../src/modules';
import { emptyStore } from '../empty-store';
import { PROVIDED } from '../releases';

export async function migratedStore(modules, fill?) {
  const location = await emptyStore(undefined, process.env.QMC_TEST_ORIGINALS);
  const store = await openStore(location, modules, { isServer: false });
  await store.system.write((context) => recordProvided(context, PROVIDED));
  // Or one would begin in any test that moves the clock, or runs at two in the morning.
  const schedule = { every: 'never', weekday: 0, hour: 2, keep: 7 };
  await store.system.write(({ db }) =>
    writeSetting(db, 'backup.schedule', JSON.stringify({ schedule, nextAt: null })),
  );
  await fill?.(store);
  await store.close();
  return location;
}

const made = new Map();

/** A store to copy, which each worker makes once. */
export function originalStore(name, fill?) {
  if (!made.has(name)) made.set(name, migratedStore(allModules, fill));
  return made.get(name);
}
