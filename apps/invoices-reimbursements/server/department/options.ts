import type { Option, OptionsQuery, RecordApi, RecordType } from '@qmc/records/contract';
import { matchOptions, selectOptions } from '@qmc/records/server';
import { route } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import { possibleApprovers } from './approvers';
import { tablesOf } from '../tables';

function departmentOptions(context: Context): Promise<Option[]> {
  return tablesOf(context)
    .selectFrom('department')
    .innerJoin('company', 'company.id', 'department.companyId')
    .select(['department.id as value', 'department.name as label', 'company.name as detail'])
    .where('department.deletedAt', 'is', null)
    .orderBy('company.id')
    .orderBy('department.id')
    .execute();
}

async function optionsOf(context: Context, type: RecordType, query: OptionsQuery): Promise<Option[]> {
  if (!query.values && ['departmentId', 'parentId'].includes(query.field))
    return matchOptions(await departmentOptions(context), query);
  if (!query.values && query.field === 'approverId') {
    const approvers = [...(await possibleApprovers(context)).values()];
    return matchOptions(
      approvers.map(({ id, name, unitName }) => ({ value: id, label: name, detail: unitName })),
      query,
    );
  }
  return selectOptions(context, type, query);
}

/** Departments come with their company, and only those who may approve are offered as approvers. */
export function optionsRoute<T extends RecordType>(api: Pick<RecordApi<T>, 'type' | 'selectOptions'>): Route {
  return route(api.selectOptions, (query, call) => optionsOf(call, api.type, query));
}
