import { fieldOf } from '@qmc/records/contract';
import type { ListApi, Option, RecordType } from '@qmc/records/contract';
import { matchOptions, selectOptions } from '@qmc/records/server';
import { loadRoles, route } from '@qmc/server-kit';
import type { Role, Route } from '@qmc/server-kit';
import { SCOPES, unit } from '../contract';
import { unitOptions } from './unit-options';

export function roleOption({ id, name, scope }: Role): Option {
  return { value: id, label: name, detail: SCOPES[scope] };
}

/** Whoever may see users or roles may pick among units and roles by name, without the right to open their pages. */
export function pickerRoute(api: { type: RecordType } & Pick<ListApi<RecordType>, 'selectOptions'>): Route {
  return route(api.selectOptions, async (query, call) => {
    const field = fieldOf(api.type, query.field);
    if (field.type !== 'reference') return selectOptions(call, api.type, query);
    const options =
      field.to === unit.name ? await unitOptions(call) : (await loadRoles(call.db)).map(roleOption);
    return matchOptions(options, query);
  });
}
