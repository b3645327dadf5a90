import { permissionOf, writeListAddress } from '@qmc/records/contract';
import { countInList, getRecords, reachedBy, rowsFound } from '@qmc/records/server';
import type { TileSource } from '@qmc/server-kit';
import {
  approvalBatch,
  APPROVALS_PAGE,
  BATCHES_PAGE,
  ISSUE_CERTIFICATES,
  objection,
  RUN_APPROVALS,
} from '../../contract';

const batches = { type: approvalBatch, path: BATCHES_PAGE };

export const tiles: TileSource[] = [
  {
    permission: RUN_APPROVALS,
    async tiles(context) {
      const open = await rowsFound(context, objection, { filters: { status: 'open' } })
        .where(reachedBy(context.actor, RUN_APPROVALS, objection.name))
        .select('batchId')
        .execute();
      const ids = open.map(({ batchId }) => String(batchId));
      // Objections have no list of their own, and are settled on their batch's page.
      const objected = (await getRecords(context, approvalBatch, ids)).map(({ id, name }) => ({
        label: `“${name}”待处理的异议`,
        count: ids.filter((each) => each === id).length,
        address: APPROVALS_PAGE + writeListAddress({ filters: { batchId: id } }),
      }));
      const ended = await countInList(context, batches, '公示期满的名单', { status: 'ended' });
      return [...objected, ended].map((count) => ({ kind: 'todo', ...count }));
    },
  },
  {
    permission: ISSUE_CERTIFICATES,
    tiles: async (context) =>
      context.actor.grants.has(permissionOf(approvalBatch, 'view'))
        ? [{ kind: 'todo', ...(await countInList(context, batches, '待发证的名单', { status: 'finished' })) }]
        : [],
  },
];
