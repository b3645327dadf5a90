import type { DictionaryColour, DictionaryDefault, Permission, RecordType } from '@qmc/contract';
import type { Restore, RestoreWarning } from './backup/restore-warnings';
import type { Context, WriteContext } from './context';
import type { Snapshot } from './database/bulk';
import type { Migration } from './database/migrate';
import type { Route } from './http/route';
import type { Importer } from './imports/importer';
import type { JobKind } from './jobs/jobs';
import type { MenuGroupDefault } from './menu/default-menus';
import type { Messenger } from './messenger';
import type { FirstStep } from './overview/first-steps';
import type { SearchSource } from './overview/search';
import type { TileSource } from './overview/tiles';
import type { ActionRules } from './records/action-rules';
import type { Row } from './records/columns';
import type { ContactSource } from './records/contacts';
import type { Derivation } from './records/derive';
import type { RecordGuard } from './records/guards';
import type { Figure } from './statistics/figure';
import type { Handle } from './store/store';

interface DictionaryValue {
  value: string;
  label: string;
  colour: DictionaryColour | null;
  /** Records may keep it, but none may take it. */
  disabled: boolean;
}

/** Lets any domain use a dictionary field without knowing who keeps the dictionaries. */
export interface DictionarySource {
  /** In display order. */
  entries(context: Context, dictionary: string): Promise<DictionaryValue[]>;
  /** What `add` needs. */
  permissionToAdd: string;
  /** Adds an entry that is its own label. */
  add(context: WriteContext, dictionary: string, value: string): Promise<void>;
}

/** A dictionary whose values follow from a domain's records, so that no administrator keeps it. */
export interface OwnDictionary {
  name: string;
  /** In display order. Each is its own label. */
  values(context: Context): Promise<string[]>;
  /** Those that suit one record. An import reads a cell against them first, as others may be spelled alike. */
  narrow(context: Context): Promise<(record: Row) => string[]>;
}

/** One that fails is logged, and keeps no other from running. Long work stops once `signal` is aborted. */
type TimedTask = (system: Handle, signal: AbortSignal) => Promise<unknown>;

/** Everything a domain adds to the server. */
export interface ServerModule {
  name: string;
  /** What the release centre calls the domain's remote. */
  label?: string;
  migrations: readonly Migration[];
  routes: readonly Route[];
  permissions: readonly Permission[];
  records?: readonly RecordType[];
  actions?: readonly ActionRules[];
  guards?: readonly RecordGuard[];
  derivations?: readonly Derivation[];
  importers?: readonly Importer[];
  menus?: readonly MenuGroupDefault[];
  dictionaries?: readonly DictionaryDefault[];
  ownDictionaries?: readonly OwnDictionary[];
  dictionarySource?: DictionarySource;
  tiles?: readonly TileSource[];
  firstSteps?: readonly FirstStep[];
  statistics?: readonly Figure[];
  searches?: readonly SearchSource[];
  /** The records that other domains may write to. */
  contacts?: readonly ContactSource[];
  /** Sends mail and SMS for other domains. */
  messenger?: Messenger;
  /** The kinds of long work that it queues with `queueJob`. */
  jobs?: readonly JobKind[];
  /** Runs whenever a store opens. Use `installOnce` for rows that users may later change. */
  installDefaults?(context: WriteContext): Promise<void>;
  /** Each runs when a server starts and then hourly, on every instance. */
  hourly?: readonly TimedTask[];
  /** Each runs every second on every instance, for what is due at a set time. It should write only if something is. */
  everySecond?: readonly TimedTask[];
  /** Tables that mean nothing in another store or at another time, and stay out of backups. */
  passingTables?: readonly string[];
  /** The keys of stored files, other than uploads, that a backup of these rows must hold. */
  neededFiles?(rowsOf: Snapshot): AsyncIterable<string>;
  /** Runs in a restore's transaction. It stops what must not go on by itself, and says what may have been lost. */
  afterRestore?(context: WriteContext & Handle, restore: Restore): Promise<RestoreWarning[]>;
  /** Fills an empty store with invented records. The handle's `write` joins the one transaction of the fill. */
  fillDemo?(context: WriteContext & Handle): Promise<void>;
}
