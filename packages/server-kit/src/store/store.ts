import { systemActor } from '../access/actor';
import type { Actor } from '../access/actor';
import { createCatalog, registered } from '../catalog';
import type { Catalog } from '../catalog';
import type { Context, Origin, WriteContext } from '../context';
import type { Bulk } from '../database/bulk';
import type { Database } from '../database/database';
import { announceServer } from '../database/instances';
import { isConnectionLost } from '../database/lost-connection';
import { migrate } from '../database/migrate';
import type { MigrateOptions } from '../database/migrate';
import { setting } from '../environment';
import type { ServerModule } from '../module';
import { secretBox } from '../secrets/secret-box';
import type { SecretBox } from '../secrets/secret-box';
import { connect } from './connect';
import type { StoreLocation } from './connect';
import { installDefaults } from './defaults';
import type { FileStore } from './files';
import { migrationsOf } from './migrations';
import { openFiles } from './open-files';
import { peersOf } from './peers';

/** One actor's way into a store: a context to read with, and transactions to write in. */
export interface Handle extends Context {
  /** This instance's own folder, whether or not the files and the database are there. */
  dataDir: string;
  files: FileStore;
  secrets: SecretBox;
  snapshot: Bulk['snapshot'];
  /** Has this process look for queued jobs now. Other processes find them within a second. */
  wakeJobs: () => void;
  write: <Result>(work: (context: WriteContext) => Promise<Result>) => Promise<Result>;
}

export interface Store {
  /** Random and permanent. It keeps the cookies of two consoles on one host apart. */
  id: string;
  catalog: Catalog;
  /** For the command line and the server's own work. */
  system: Handle;
  /** For the monitor. */
  database: Pick<Database, 'queries' | 'usage'>;
  as(actor: Actor, origin: Origin): Handle;
  onJobQueued(listener: () => void): void;
  /** Whether opening created it. */
  isNew: boolean;
  /** The key of the backup that was taken, if opening upgraded the store. */
  upgradeBackup: string | undefined;
  close(): Promise<void>;
}

/** A handle whose writes all join a transaction that is open already. */
export function joined(handle: Handle, context: WriteContext): WriteContext & Handle {
  return { ...handle, ...context, write: (work) => work(context) };
}

type Parts = Pick<Store, 'catalog' | 'system' | 'as' | 'onJobQueued'> & { database: Database };

/** Connects, and leaves the database as it is. */
export async function openParts(location: StoreLocation, modules: readonly ServerModule[]): Promise<Parts> {
  const catalog = createCatalog(modules);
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
  options: MigrateOptions & { isServer: boolean },
): Promise<Store> {
  const { database, ...parts } = await openParts(location, modules);
  const { system } = parts;
  let upgradeBackup: string | undefined;
  const beforeUpgrade: MigrateOptions['beforeUpgrade'] = async (db) => {
    await options.beforeUpgrade?.(db);
    for (const backUp of registered(system.catalog, 'beforeUpgrade')) upgradeBackup = await backUp(system);
  };
  try {
    const isNew = await migrate(database, migrationsOf(modules), { beforeUpgrade }).catch(
      async (error: unknown) => {
        // Nothing has changed, and a service that is restarted again and again would fill the disk.
        // But a commit whose answer was lost may have gone through.
        if (upgradeBackup && !isConnectionLost(error))
          await system.files.remove(upgradeBackup).catch(() => undefined);
        throw error;
      },
    );

    const id = await system.write(installDefaults);
    // SQLite's servers share their folder, and with it the files and the key.
    const peers = location.databaseUrl ? peersOf(system) : undefined;
    const withdraw = options.isServer ? await announceServer(database, peers) : undefined;
    const close = async (): Promise<void> => {
      await withdraw?.();
      await database.close();
    };

    return { ...parts, id, database, isNew, upgradeBackup, close };
  } catch (error) {
    await database.close();
    throw error;
  }
}
