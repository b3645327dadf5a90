import { assertUnique, registered, resourcesNamed } from '@qmc/server-kit';
import type { Catalog, Resource, ServerModule } from '@qmc/server-kit';
import { permissionOf, sensitiveFields, titleOf } from '../../contract';
import type { RecordType } from '../../contract';
import { addExportCommand } from '../commands/export';
import { addImportCommand } from '../commands/import';
import { purgeRemovedAttachments } from '../files/removed-attachments';
import { importJob } from '../imports/import-job';
import { expireImports } from '../imports/import-store';
import { checkFigures } from '../statistics/figure';
import { computedFilterOf } from '../storage/computed-filters';
import { recordTypes } from '../storage/record-types';
import { readableRows } from '../storage/stored-records';
import { forgetRequestKeys } from '../writing/add-record';
import { checkColumns } from './check-columns';
import { checkRecordType } from './check-type';
import { indexLargeTables } from './index-large-tables';
import { renewKeysInGap, renewSearchKeys } from './renew-search-keys';

function check(catalog: Catalog): void {
  const types = recordTypes(catalog);
  const dictionaries = [...registered(catalog, 'dictionaries'), ...registered(catalog, 'ownDictionaries')];
  assertUnique('record type', types, 'name');
  assertUnique('dictionary', dictionaries, 'name');
  assertUnique(
    'service',
    registered(catalog, 'dictionarySource').map(() => 'dictionarySource'),
  );
  for (const type of types) checkRecordType(type, types);
  for (const type of types) for (const name in type.computedFilters) computedFilterOf(catalog, type, name);
  checkFigures(registered(catalog, 'statistics'));
}

/** A type as the operation log names it. Only a reader of a record learns its title from a refusal. */
function resourceOf(type: RecordType): Resource {
  return {
    name: type.name,
    label: type.label,
    actions: Object.fromEntries(Object.entries(type.actions ?? {}).map(([verb, { label }]) => [verb, label])),
    secretFields: sensitiveFields(type),
    async titleOf(context, id) {
      if (!context.actor.grants.has(permissionOf(type, 'view'))) return undefined;
      const row = await readableRows(context, type)
        .select(type.title)
        .where('id', '=', id)
        .executeTakeFirst();
      return row && titleOf(type, row);
    },
  };
}

/** The engine's own work. It stands before every domain in a server's modules. */
export const recordEngine: ServerModule = {
  name: 'records',
  check,
  resources: [
    (catalog) => recordTypes(catalog).map(resourceOf),
    resourcesNamed({ savedView: '列表视图', template: '导入模板' }),
  ],
  async installDefaults(context) {
    await checkColumns(context);
    await renewSearchKeys(context);
  },
  afterNewColumns: renewKeysInGap,
  jobs: [importJob],
  hourly: [
    expireImports,
    (system) => system.write(forgetRequestKeys),
    (system) => system.write(purgeRemovedAttachments),
  ],
  soonAndHourly: [indexLargeTables],
  commands: [addImportCommand, addExportCommand],
};
