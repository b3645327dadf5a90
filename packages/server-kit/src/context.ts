import type { Actor } from './access/actor';
import type { Catalog } from './catalog';
import type { Db, Lock } from './database/database';

export interface Origin {
  /** The caller's IP address; null for the command line and the server's own work. */
  address: string | null;
  requestId: string | null;
}

/** What every query takes: a connection, and who is asking. */
export interface Context {
  db: Db;
  actor: Actor;
  origin: Origin;
  catalog: Catalog;
}

/** A context inside a transaction. */
export interface WriteContext extends Context {
  lock: Lock;
}
