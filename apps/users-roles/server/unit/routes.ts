import { permissionOf } from '@qmc/records/contract';
import type { RecordOf, Values } from '@qmc/records/contract';
import { addRecord, listRecords, otherListsRoute, recordRoutes } from '@qmc/records/server';
import { newId, route, writeRoute } from '@qmc/server-kit';
import type { Route, WriteContext } from '@qmc/server-kit';
import { account, selectUnitTree, unit, unitApi } from '../../contract';
import { announceFrom } from '../announce';
import { pickerRoute } from '../pickers';
import { reachedAccounts } from '../reached-accounts';

export function addUnit(
  context: WriteContext,
  values: Partial<Values<typeof unit>>,
): Promise<RecordOf<typeof unit>> {
  const id = newId();
  return addRecord(context, unit, values, { id, unitId: id });
}

export const unitRoutes: Route[] = announceFrom(
  recordRoutes(unitApi, [
    pickerRoute(unitApi),
    otherListsRoute(unitApi),
    writeRoute(unitApi.add, addUnit),
    route(selectUnitTree, async (_input, call) => {
      const sort = [
        { field: 'position', order: 'asc' },
        { field: 'name', order: 'asc' },
      ] as const;
      const { content } = await listRecords(call, unit, { sort: [...sort], size: Number.MAX_SAFE_INTEGER });
      const counts = await reachedAccounts(call, permissionOf(account, 'view'))
        .select((row) => ['unitId', row.fn.countAll<number>().as('count')])

        .groupBy('unitId')
        .execute();
      return {
        units: content,
        users: Object.fromEntries(counts.map(({ unitId, count }) => [unitId, count])),
      };
    }),
  ]),
  [unitApi.update, unitApi.updateMany],
);
