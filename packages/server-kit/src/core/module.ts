import type { Permission, ScopeKind } from '@qmc/contract';
import type { Migration } from '@qmc/database';
import type { Catalog } from './catalog';
import type { Handle, WriteContext } from './context';

/** A role that every store starts with. Any domain's permissions may name it. */
interface ReadyMadeRole {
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

/** What one feature adds to the server. Each folder of the kit, and the record engine, declares the further members that it reads. */
export interface Feature {
  migrations?: readonly Migration[];
  permissions?: readonly Permission[];
  roles?: readonly ReadyMadeRole[];
  /** Throws, and so stops the start, if what all features have registered does not fit together. */
  check?(catalog: Catalog): void;

  /** Runs whenever a store opens. Use `installOnce` for rows that users may later change. */
  installDefaults?(context: WriteContext): Promise<void>;
  /** Fills an empty store with invented records. The handle's `write` joins the one transaction of the fill. */
  fillDemo?(context: WriteContext & Handle): Promise<void>;
}
