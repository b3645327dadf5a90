import { randomBytes } from 'node:crypto';
import { systemActor } from '../access/actor';
import type { Actor } from '../access/actor';
import { installDefaultAccess } from '../access/default-access';
import { createCatalog } from '../catalog';
import type { Catalog } from '../catalog';
import type { Context, Origin, WriteContext } from '../context';
import type { Database } from '../database/database';
import { foundation } from '../database/foundation';
import { announceServer } from '../database/instances';
import { migrate } from '../database/migrate';
import type { OpenOptions } from '../database/migrate';
import { installDefaultMenus } from '../menu/default-menus';
import type { ServerModule } from '../module';
import { connect } from './connect';
import type { StoreLocation } from './connect';
import { folderStore } from './files';
import type { FileStore } from './files';
import { installOnce } from './install-once';
import { readSetting, writeSetting } from './settings';

/** One actor's way into a store: a context to read with, and transactions to write in. */
export interface Handle extends Context {
  files: FileStore;
  write: <Result>(work: (context: WriteContext) => Promise<Result>) => Promise<Result>;
}

export interface Store {
  /** Random and permanent. It keeps the cookies of two consoles on one host apart. */
  id: string;
  catalog: Catalog;
  /** For the command line and the server's own work. */
  system: Handle;
  as(actor: Actor, origin: Origin): Handle;
  close(): Promise<void>;
}

async function installDefaults(context: WriteContext): Promise<string> {
  await context.lock('defaults');
  await installOnce(context, 'store-id', () =>
    writeSetting(context.db, 'id', randomBytes(6).toString('hex')),
  );
  await installDefaultAccess(context);
  await installDefaultMenus(context);
  for (const module of context.catalog.modules) await module.installDefaults?.(context);
  return String(await readSetting(context.db, 'id'));
}

/** Opens a store, creating or migrating it as needed. */
export async function openStore(
  location: StoreLocation,
  modules: readonly ServerModule[],
  options: OpenOptions,
): Promise<Store> {
  const catalog = createCatalog(modules);
  const database: Database = await connect(location);
  const files = folderStore(location.dataDir);
  const as = (actor: Actor, origin: Origin): Handle => ({
    db: database.read,
    actor,
    origin,
    catalog,
    files,
    write: (work) => database.write((db, lock) => work({ db, lock, actor, origin, catalog })),
  });
  const system = as(systemActor(catalog), { address: null, requestId: null });
  try {
    await migrate(database, [foundation, ...modules], options);
    const id = await system.write(installDefaults);
    const withdraw = options.isServer ? await announceServer(database) : undefined;
    const close = async (): Promise<void> => {
      await withdraw?.();
      await database.close();
    };
    return { id, catalog, system, as, close };
  } catch (error) {
    await database.close();
    throw error;
  }
}
