import type { ServerModule } from './module';

/** What one feature adds to its domain's module. */
export type Part = Partial<Omit<ServerModule, 'name' | 'label' | 'dictionarySource' | 'messenger'>>;

/** Lists are joined, and hooks run, in the order of the parts. */
export function joinParts(parts: readonly Part[]): Omit<ServerModule, 'name'> {
  return {
    migrations: parts.flatMap(({ migrations = [] }) => migrations),
    routes: parts.flatMap(({ routes = [] }) => routes),
    permissions: parts.flatMap(({ permissions = [] }) => permissions),
    records: parts.flatMap(({ records = [] }) => records),
    actions: parts.flatMap(({ actions = [] }) => actions),
    guards: parts.flatMap(({ guards = [] }) => guards),
    derivations: parts.flatMap(({ derivations = [] }) => derivations),
    importers: parts.flatMap(({ importers = [] }) => importers),
    menus: parts.flatMap(({ menus = [] }) => menus),
    dictionaries: parts.flatMap(({ dictionaries = [] }) => dictionaries),
    ownDictionaries: parts.flatMap(({ ownDictionaries = [] }) => ownDictionaries),
    tiles: parts.flatMap(({ tiles = [] }) => tiles),
    firstSteps: parts.flatMap(({ firstSteps = [] }) => firstSteps),
    statistics: parts.flatMap(({ statistics = [] }) => statistics),
    searches: parts.flatMap(({ searches = [] }) => searches),
    contacts: parts.flatMap(({ contacts = [] }) => contacts),
    jobs: parts.flatMap(({ jobs = [] }) => jobs),
    async installDefaults(context) {
      for (const part of parts) await part.installDefaults?.(context);
    },
    hourly: parts.flatMap(({ hourly = [] }) => hourly),
    everySecond: parts.flatMap(({ everySecond = [] }) => everySecond),
    passingTables: parts.flatMap(({ passingTables = [] }) => passingTables),
    async *neededFiles(rowsOf) {
      for (const part of parts) yield* part.neededFiles?.(rowsOf) ?? [];
    },
    async afterRestore(context, restore) {
      const warnings = [];
      for (const part of parts) warnings.push(...((await part.afterRestore?.(context, restore)) ?? []));
      return warnings;
    },
    async fillDemo(context) {
      for (const part of parts) await part.fillDemo?.(context);
    },
  };
}
