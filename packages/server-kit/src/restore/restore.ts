import type { Snapshot } from '@qmc/database';
import type { Handle, WriteContext } from '../core/context';

/** What someone must look into after a restore: for the command line, and for bells. */
export interface RestoreWarning {
  en: string;
  zh: string;
  /** Its holders are told too, beside the administrators. */
  permission?: string;
  /** The page on which to deal with it. */
  address?: string;
}

export interface Restore {
  takenAt: string;
  /** The server was stopped before the backup, and nobody has worked since. */
  isPlanned: boolean;
}

declare module '../core/module' {
  interface Feature {
    /** Tables that mean nothing in another store or at another time, and stay out of backups. */
    transientTables?: readonly string[];
    /** The keys of stored files, other than uploads, that a backup of these rows must hold. */
    neededFiles?(rowsOf: Snapshot): AsyncIterable<string>;
    /** Runs in a restore's transaction. It stops what must not go on by itself, and says what may have been lost. */
    afterRestore?(context: WriteContext & Handle, restore: Restore): Promise<RestoreWarning[]>;
    /** Runs before an existing store is migrated, and returns the key of the backup that it has made. */
    beforeUpgrade?(system: Handle): Promise<string>;
  }
}
