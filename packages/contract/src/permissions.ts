export interface Permission {
  code: string;
  label: string;
  /** The ready-made roles that get it when a store first meets it. */
  roles: readonly string[];
}
