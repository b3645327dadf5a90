import type { DictionaryDefault, Permission, RecordType } from '@qmc/contract';
import type { DictionarySource, ServerModule } from './module';
import { checkRecordType } from './records/check-type';
import { checkFigures } from './statistics/figure';

/** What all the domains of one server have registered. */
export interface Catalog {
  modules: readonly ServerModule[];
  permissions: ReadonlyMap<string, Permission>;
  records: readonly RecordType[];
  dictionaries: readonly DictionaryDefault[];
  dictionarySource: DictionarySource | undefined;
}

export function recordTypeOf({ records }: Pick<Catalog, 'records'>, name: string): RecordType {
  const type = records.find((each) => each.name === name);
  if (!type) throw new Error(`No domain registers the record type ${name}`);
  return type;
}

export function createCatalog(modules: readonly ServerModule[]): Catalog {
  const permissions = new Map<string, Permission>();
  for (const permission of modules.flatMap((module) => module.permissions)) {
    if (permissions.has(permission.code))
      throw new Error(`The permission ${permission.code} is declared twice`);
    permissions.set(permission.code, permission);
  }
  const records = modules.flatMap((module) => module.records ?? []);
  for (const type of records) checkRecordType(type, records);
  checkFigures(modules.flatMap((module) => module.statistics ?? []));
  return {
    modules,
    permissions,
    records,
    dictionaries: modules.flatMap((module) => module.dictionaries ?? []),
    dictionarySource: modules.find((module) => module.dictionarySource)?.dictionarySource,
  };
}
