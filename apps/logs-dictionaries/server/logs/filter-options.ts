import { fieldOf } from '@qmc/records/contract';
import type { Option, OptionsQuery } from '@qmc/records/contract';
import { matchOptions } from '@qmc/records/server';
import { actionLabels, resourceLabels } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { entriesFound } from './read-log';
import type { Log, LogRow } from './read-log';

/** Those with an entry that the reader may see, deleted accounts too. So the right to list users is not needed. */
async function people(context: Context, log: Log<LogRow>): Promise<Option[]> {
  const own = entriesFound(context, log).select('id').where('createdBy', '=', sql.ref<string>('account.id'));
  return context.db
    .selectFrom('account')
    .select(['id as value', 'name as label', 'login as detail'])
    .where((row) => row.exists(own))
    .orderBy('login')
    .execute();
}

function labelsOf({ catalog }: Context, { type }: Log<LogRow>, name: string): [string, string][] {
  if (name === 'resource') return [...resourceLabels(catalog)];
  if (name === 'action') return [...actionLabels(catalog)];
  const field = fieldOf(type, name);
  return 'options' in field ? Object.entries(field.options) : [];
}

export async function filterOptions(
  context: Context,
  log: Log<LogRow>,
  { field, keyword = '', values }: OptionsQuery,
): Promise<Option[]> {
  const options =
    field === 'createdBy'
      ? await people(context, log)
      : labelsOf(context, log, field).map(([value, label]) => ({ value, label, detail: null }));
  return matchOptions(options, { keyword, values });
}
