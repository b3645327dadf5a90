import type { DictionaryDefault, Permission, RecordType } from '@qmc/contract';
import type { Context, WriteContext } from './context';
import type { Migration } from './database/migrate';
import type { Route } from './http/route';
import type { MenuGroupDefault } from './menu/default-menus';
import type { SearchSource } from './overview/search';
import type { TileSource } from './overview/tiles';

/** Lets any domain check a dictionary field without knowing who keeps the dictionaries. */
export interface DictionarySource {
  hasValue(context: Context, dictionary: string, value: string): Promise<boolean>;
}

/** Everything a domain adds to the server. */
export interface ServerModule {
  name: string;
  migrations: readonly Migration[];
  routes: readonly Route[];
  permissions: readonly Permission[];
  records?: readonly RecordType[];
  menus?: readonly MenuGroupDefault[];
  dictionaries?: readonly DictionaryDefault[];
  dictionarySource?: DictionarySource;
  tiles?: readonly TileSource[];
  searches?: readonly SearchSource[];
  /** Runs whenever a store opens. Use `installOnce` for rows that users may later change. */
  installDefaults?(context: WriteContext): Promise<void>;
  /** Fills an empty store with invented records. */
  fillDemo?(context: WriteContext): Promise<void>;
}
