import type { DictionaryColour, DictionaryDefault, Permission, RecordType, ScopeKind } from '@qmc/contract';
import type { Command } from 'commander';
import type { FastifyInstance } from 'fastify';
import type { Resource } from './audit/labels';
import type { Catalog } from './catalog';
import type { Cli } from './cli/local-store';
import type { Context, WriteContext } from './context';
import type { Snapshot } from './database/bulk';
import type { Migration } from './database/migrate';
import type { Route } from './http/route';
import type { Importer } from './imports/importer';
import type { JobKind } from './jobs/jobs';
import type { MenuGroupDefault } from './menu/default-menus';
import type { FirstStep } from './overview/first-steps';
import type { SearchSource } from './overview/search';
import type { TileSource } from './overview/tiles';
import type { ActionRules } from './records/action-rules';
import type { Row } from './records/columns';
import type { ContactSource } from './records/contacts';
import type { Derivation } from './records/derive';
import type { RecordGuard } from './records/guards';
import type { Restore, RestoreWarning } from './restore/restore';
import type { Figure } from './statistics/figure';
import type { Handle, Store } from './store/store';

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

/** A role that every store starts with. Any domain's permissions may name it. */
export interface ReadyMadeRole {
  id: string;
  name: string;
  scope: ScopeKind;
  remark: string;
}

/** A domain. It declares what its features share, such as migrations, roles and menus, like a feature. */
export interface ServerModule extends Feature {
  name: string;
  /** What the release centre calls its remote. The shell and the record engine have none. */
  label?: string;
  features?: readonly Feature[];
}

/** What one feature adds to the server. Each room of the kit, and the record engine, declares the further members that it reads. */
export interface Feature {
  migrations?: readonly Migration[];
  routes?: readonly Route[];
  permissions?: readonly Permission[];
  roles?: readonly ReadyMadeRole[];
  /** Throws, and so stops the start, if what all features have registered does not fit together. */
  check?(catalog: Catalog): void;
  records?: readonly RecordType[];
  actions?: readonly ActionRules[];
  guards?: readonly RecordGuard[];
  derivations?: readonly Derivation[];
  importers?: readonly Importer[];
  /** Each lists things that the operation log names. */
  resources?: readonly ((catalog: Catalog) => Resource[])[];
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

  /** The kinds of long work that it queues with `queueJob`. */
  jobs?: readonly JobKind[];
  /** Runs whenever a store opens. Use `installOnce` for rows that users may later change. */
  installDefaults?(context: WriteContext): Promise<void>;
  /** Each runs when a server starts and then hourly, on every instance. */
  hourly?: readonly TimedTask[];
  /** As `hourly`, for work that reads much: its first run waits until a start is over. */
  soonAndHourly?: readonly TimedTask[];
  /** Each runs every second on every instance, for what is due at a set time. It should write only if something is. */
  everySecond?: readonly TimedTask[];
  /** Tables that mean nothing in another store or at another time, and stay out of backups. */
  passingTables?: readonly string[];
  /** The keys of stored files, other than uploads, that a backup of these rows must hold. */
  neededFiles?(rowsOf: Snapshot): AsyncIterable<string>;
  /** Runs in a restore's transaction. It stops what must not go on by itself, and says what may have been lost. */
  afterRestore?(context: WriteContext & Handle, restore: Restore): Promise<RestoreWarning[]>;
  /** Runs before an existing store is migrated, and returns the key of the backup that it has made. */
  beforeUpgrade?(system: Handle): Promise<string>;
  /** Adds hooks to the HTTP server, before its routes. */
  onServer?(app: FastifyInstance, store: Store): void;
  /** Adds subcommands to `qmc`. */
  commands?: readonly ((program: Command, cli: Cli) => void)[];
  /** Fills an empty store with invented records. The handle's `write` joins the one transaction of the fill. */
  fillDemo?(context: WriteContext & Handle): Promise<void>;
}
