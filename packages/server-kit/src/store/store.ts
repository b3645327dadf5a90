import { announceServer, catchUp, isConnectionLost, migrate } from '@qmc/database';
import type { Database, Gap, Instance, MigrateOptions } from '@qmc/database';
import { systemActor } from '../access/actor';
import type { Actor } from '../core/actor';
import { createCatalog, registered } from '../core/catalog';
import type { Handle, Origin, Store } from '../core/context';
import { setting } from '../core/environment';
import type { ServerModule } from '../core/module';
import { secretBox } from '../secrets/secret-box';
import { connect } from './connect';
import type { StoreLocation } from './connect';
import { installDefaults } from './defaults';
import { migrationsOf } from './migrations';
import { openFiles } from './open-files';
import { peersOf } from './peers';

type Parts = Pick<Store, 'catalog' | 'system' | 'as' | 'onJobQueued'> & { database: Database };

/** Connects, and leaves the database as it is. */
export async function openParts(
  location: StoreLocation,
  modules: readonly ServerModule[],
  version?: string,
): Promise<Parts> {
  const catalog = createCatalog(modules, version);
  const secrets = secretBox(location.dataDir, setting('QMC_SECRET_KEY'));
  const files = await openFiles(location);
  const database: Database = await connect(location);
  const { sideIndex } = database;
  const listeners: (() => void)[] = [];
  const as = (actor: Actor, origin: Origin): Handle => ({
    db: database.read,
    actor,
    origin,
    catalog,
    sideIndex,
    dataDir: location.dataDir,
    files,
    secrets,
    snapshot: database.bulk.snapshot,
    packed: database.bulk.packed,
    wakeJobs: () => listeners.forEach((listener) => listener()),
    write: (work) => database.write((db, lock) => work({ db, lock, actor, origin, catalog, sideIndex })),
  });
  const system = as(systemActor(catalog), { address: null, requestId: null });
  return { database, catalog, system, as, onJobQueued: (listener) => listeners.push(listener) };
}

/** Opens a store, creating or migrating it as needed. */
export async function openStore(
  location: StoreLocation,
  modules: readonly ServerModule[],
  options: MigrateOptions & { server?: Instance } = {},
): Promise<Store> {
  const { database, ...parts } = await openParts(location, modules, options.server?.version);
  const { system } = parts;
  const known = migrationsOf(modules);
  const catchUpAll: Store['catchUp'] = (signal) =>
    catchUp(
      database,
      known,
      system.catalog.version,
      async (gap) => {
        for (const closeGap of registered(system.catalog, 'afterNewColumns')) await closeGap(system, gap);
      },
      signal,
    );
  let upgradeBackup: string | undefined;
  const beforeUpgrade: MigrateOptions['beforeUpgrade'] = async (db, needsStop) => {
    await options.beforeUpgrade?.(db, needsStop);
    // The way back from a compatible upgrade is the older program.
    if (!needsStop) return;

    for (const backUp of registered(system.catalog, 'beforeUpgrade')) upgradeBackup = await backUp(system);
  };
  try {
    const isNew = await migrate(database, known, { beforeUpgrade }).catch(async (error: unknown) => {
      // Nothing has changed, and a service that is restarted again and again would fill the disk.
      // But a commit whose answer was lost may have gone through.
      if (upgradeBackup && !isConnectionLost(error))
        await system.files.remove(upgradeBackup).catch(() => undefined);
      throw error;
    });

    await catchUpAll();
    const id = await system.write(installDefaults);
    // SQLite's servers share their folder, and with it the files and the key.
    const peers = location.databaseUrl ? peersOf(system) : undefined;
    const withdraw = options.server && (await announceServer(database, known, options.server, peers));
    const close = async (): Promise<void> => {
      await withdraw?.();
      await database.close();
    };

    return { ...parts, id, database, isNew, upgradeBackup, catchUp: catchUpAll, close };
  } catch (error) {
    await database.close();
    throw error;
  }
}

declare module '../core/module' {
  interface Feature {
    /** Renews what follows from a compatible migration's columns, in the rows that were written without them. */
    afterNewColumns?(system: Handle, gap: Gap): Promise<void>;
  }
}
