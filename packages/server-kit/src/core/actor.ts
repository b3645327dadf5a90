/** The records that a permission reaches: all, those of some units, or those the actor created. */
export interface DataScope {
  all: boolean;
  unitIds: readonly string[];
  /** Those of `unitIds` whose future sub-units it will reach too. */
  downward: readonly string[];
  own: boolean;
}

export interface Rights {
  /** Holds even the permissions that a later version will add. */
  administrator: boolean;
  /** Each permission has the scope of the roles that grant it, so a wide role never widens a narrow one. */
  grants: ReadonlyMap<string, DataScope>;
}

export interface Actor extends Rights {
  /** Null for the system and for visitors. */
  id: string | null;
  login: string;
  unitId: string;
  /** The only permissions that the caller's API token may use. */
  limitedTo?: readonly string[];
  /** The one subject that the caller's API token may touch. The routes of its permissions check that. */
  confinedTo?: string;
  /** The name of the API token through which they act, for the log. */
  tokenName?: string;
}
