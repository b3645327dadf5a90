import type { Permission } from '@qmc/contract';
import type { Feature, ServerModule } from './module';

/** The domains of one server. `registered` reads what their features declare. */
export interface Catalog {
  /** Only their names show, as a domain's own members would leave out those of its features. */
  modules: readonly Pick<ServerModule, 'name' | 'label'>[];
  permissions: ReadonlyMap<string, Permission>;
  /** Of a server's build. A command has none. */
  version?: string;
}

type Registered<Key extends keyof Feature> =
  NonNullable<Feature[Key]> extends readonly (infer Item)[] ? Item : NonNullable<Feature[Key]>;

/** All that one domain's features declare under a key, in their order. */
export function declaredBy<Key extends keyof Feature>(module: ServerModule, key: Key): Registered<Key>[] {
  return [module, ...(module.features ?? [])].flatMap(
    (feature): unknown => feature[key] ?? [],
  ) as Registered<Key>[];
}

// An import asks for some of these for each of its rows.
const known = new WeakMap<readonly ServerModule[], Map<string, readonly unknown[]>>();

/** The same for every domain. */
export function registered<Key extends keyof Feature>(
  { modules }: Pick<Catalog, 'modules'>,
  key: Key,
): readonly Registered<Key>[] {
  const lists = known.get(modules) ?? new Map<string, readonly unknown[]>();
  const list = lists.get(key) ?? modules.flatMap((module) => declaredBy(module, key));
  known.set(modules, lists.set(key, list));
  return list as Registered<Key>[];
}

export function assertUnique<Item>(what: string, declared: readonly Item[], key?: keyof Item): void {
  const names = declared.map((each) => String(key ? each[key] : each));
  const repeated = names.find((each, index) => names.indexOf(each) < index);
  if (repeated !== undefined) throw new Error(`The ${what} ${repeated} is declared twice`);
}

export function createCatalog(modules: readonly ServerModule[], version?: string): Catalog {
  const permissions = registered({ modules }, 'permissions');
  const roles = registered({ modules }, 'roles').map(({ id }) => id);
  assertUnique('permission', permissions, 'code');
  assertUnique('role', roles);

  assertUnique(
    'migration',
    modules.flatMap((each) => declaredBy(each, 'migrations').map(({ name }) => `${each.name}/${name}`)),
  );
  for (const { code, roles: holders } of permissions) {
    const unknown = holders.find((id) => !roles.includes(id));
    if (unknown)
      throw new Error(`The permission ${code} is for the role ${unknown}, which no domain declares`);
  }
  const catalog = { modules, version, permissions: new Map(permissions.map((each) => [each.code, each])) };
  for (const check of registered(catalog, 'check')) check(catalog);
  return catalog;
}
