import type { Actor } from './access/actor';
import type { Catalog } from './catalog';
import type { Db, Lock } from './database/database';
import type { SideIndex } from './database/side-index';

export interface Origin {
  /** The caller's IP address; null for the command line and the server's own work. */
  address: string | null;
  requestId: string | null;
  /** Set for a browser that has signed in before: what its attempts are counted by, in place of its address. */
  browser?: string;
  /** When the request arrived, by `performance.now()`. */
  startedAt?: number;
}

/** What every query takes: a connection, and who is asking. */
export interface Context {
  db: Db;
  actor: Actor;
  origin: Origin;
  catalog: Catalog;
  sideIndex: SideIndex;
}

/** A context inside a transaction. */
export interface WriteContext extends Context {
  lock: Lock;
}
