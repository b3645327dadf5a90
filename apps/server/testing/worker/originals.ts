import { formatInstant } from '@qmc/contract';
import { recordProgram } from '@qmc/shell/server';
import { openStore, writeSetting } from '@qmc/server-kit';
import { modules as allModules } from '../../src/modules';
import { emptyStore } from '../empty-store';
import { PROVIDED } from '../releases';

/** For `npm run test:previous`, in which a later commit has these tests run on its schema. */
async function addNewerMigrations(location, modules) {
  const migrations = JSON.parse(process.env.QMC_TEST_NEWER_MIGRATIONS ?? '[]');
  if (migrations.length > 0)
    await (await openStore(location, [...modules, { name: 'newer', migrations }])).close();
}

export async function migratedStore(modules, fill?) {
  const location = await emptyStore(undefined, process.env.QMC_TEST_ORIGINALS);
  const store = await openStore(location, modules);
  await store.system.write((context) =>
    recordProgram(context, { version: 'test', provided: PROVIDED, bundled: {} }),
  );
  await addNewerMigrations(location, modules);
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

/** A store to copy, which each worker makes once a day: the demo's dates are counted from the day of its filling. */
export function originalStore(name, fill?) {
  // Not by `Date`, which a test may have set.
  const now = new Date(performance.timeOrigin + performance.now());
  const key = `${name} ${formatInstant(now.toISOString()).slice(0, 10)}`;
  if (!made.has(key)) made.set(key, migratedStore(allModules, fill));
  return made.get(key);
}
