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

/** By what they are: the names of all that a module registers, and of which only one could ever be used. */
function namesIn(module: ServerModule): Record<string, readonly string[]> {
  const {
    permissions,
    records = [],
    jobs = [],
    migrations,
    dictionaries = [],
    ownDictionaries = [],
  } = module;
  return {
    permission: permissions.map(({ code }) => code),
    'record type': records.map(({ name }) => name),
    'job kind': jobs.map(({ kind }) => kind),
    migration: migrations.map(({ name }) => `${module.name}/${name}`),
    dictionary: [...dictionaries, ...ownDictionaries].map(({ name }) => name),
    service: (['dictionarySource', 'messenger'] as const).filter((name) => module[name]),
  };
}

function refuseRepeats(modules: readonly ServerModule[]): void {
  const all = modules.flatMap((module) =>
    Object.entries(namesIn(module)).flatMap(([what, names]) => names.map((name) => `${what} ${name}`)),
  );
  const repeated = all.find((each, index) => all.indexOf(each) < index);
  if (repeated) throw new Error(`The ${repeated} is declared twice`);
}

export function createCatalog(modules: readonly ServerModule[]): Catalog {
  refuseRepeats(modules);
  const permissions = new Map(
    modules.flatMap((module) => module.permissions).map((each) => [each.code, each]),
  );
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
