import type { Bulk, Database, Db, Lock, SideIndex } from '@qmc/database';
import type { SecretBox } from '../secrets/secret-box';
import type { FileStore } from '../storage/files';
import type { Actor } from './actor';
import type { Catalog } from './catalog';

export interface Origin {
  /** The caller's IP address; null for the command line and the server's own work. */
  address: string | null;
  requestId: string | null;
  /** The host name by which the caller reached this server. */
  host?: string;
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

/** One actor's way into a store: a context to read with, and transactions to write in. */
export interface Handle extends Context {
  /** This instance's own folder, whether or not the files and the database are there. */
  dataDir: string;
  files: FileStore;
  secrets: SecretBox;
  snapshot: Bulk['snapshot'];
  packed: Bulk['packed'];
  /** Has this process look for queued jobs now. Other processes find them within a second. */
  wakeJobs: () => void;
  write: <Result>(work: (context: WriteContext) => Promise<Result>) => Promise<Result>;
  /** Set for a call that may be repeated: a `write` of leases and the like, which does not count as its work. */
  upkeep?: Handle['write'];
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
  /** Gives new columns their values in the rows that an older program has added meanwhile. */
  catchUp(signal?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

/** A handle whose writes all join a transaction that is open already. */
export function joined(handle: Handle, context: WriteContext): WriteContext & Handle {
  return { ...handle, ...context, upkeep: undefined, write: (work) => work(context) };
}
