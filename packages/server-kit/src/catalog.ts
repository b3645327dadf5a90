import type { DictionaryDefault, Permission, RecordType } from '@qmc/contract';
import type { DictionarySource, ServerModule } from './module';

/** What all the domains of one server have registered. */
export interface Catalog {
  modules: readonly ServerModule[];
  permissions: ReadonlyMap<string, Permission>;
  records: readonly RecordType[];
  dictionaries: readonly DictionaryDefault[];
  dictionarySource: DictionarySource | undefined;
}

export function createCatalog(modules: readonly ServerModule[]): Catalog {
  const permissions = new Map<string, Permission>();
  for (const permission of modules.flatMap((module) => module.permissions)) {
    if (permissions.has(permission.code))
      throw new Error(`The permission ${permission.code} is declared twice`);
    permissions.set(permission.code, permission);
  }
  return {
    modules,
    permissions,
    records: modules.flatMap((module) => module.records ?? []),
    dictionaries: modules.flatMap((module) => module.dictionaries ?? []),
    dictionarySource: modules.find((module) => module.dictionarySource)?.dictionarySource,
  };
}
