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

/** Closed ones too, at the end, as the lists are filtered by them. */
async function projectOptions(context: Context): Promise<Option[]> {
  const rows = await tablesOf(context)
    .selectFrom('expenseProject')
    .selectAll()
    .where('deletedAt', 'is', null)
    .orderBy('status', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ id, name, code, status }) => ({
    value: id,
    label: name,
    detail: status === 'closed' ? '已结项' : code,
  }));
}

async function optionsOf(context: Context, type: RecordType, query: OptionsQuery): Promise<Option[]> {
  if (!query.values && ['departmentId', 'parentId'].includes(query.field))
    return matchOptions(await departmentOptions(context), query);
  if (!query.values && ['approverId', 'leaderId', 'deputyId'].includes(query.field)) {
    const approvers = [...(await possibleApprovers(context)).values()];
    return matchOptions(
      approvers.map(({ id, name, unitName }) => ({ value: id, label: name, detail: unitName })),
      query,
    );
  }
  if (!query.values && query.field === 'projectId') return matchOptions(await projectOptions(context), query);
  return selectOptions(context, type, query);
}

/** Departments come with their company, and only those who may approve are offered as approvers. */
export function optionsRoute<T extends RecordType>(api: Pick<RecordApi<T>, 'type' | 'selectOptions'>): Route {
  return route(api.selectOptions, (query, call) => optionsOf(call, api.type, query));
}
