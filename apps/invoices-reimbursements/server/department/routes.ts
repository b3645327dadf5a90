import { listRecords, otherListsRoute, recordRoutes } from '@qmc/records/server';
import { route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { department, departmentApi, selectDepartmentTree } from '../../contract';
import { optionsRoute } from './options';
import { loadApprovers } from './approvers';

const WHOLE_TREE = { size: 5000, sort: [{ field: 'createdAt', order: 'asc' as const }] };

export const departmentRoutes: Route[] = [
  ...recordRoutes(departmentApi, [optionsRoute(departmentApi)]),
  otherListsRoute(departmentApi),
  route(selectDepartmentTree, async (_input, call) => {
    const approvers = await loadApprovers(call);
    const { content } = await listRecords(call, department, WHOLE_TREE);
    return content.map((each) => ({ department: each, acting: approvers.nearest(each.id) ?? null }));
  }),
];
