import { today } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { countInList, getRecords, listRecords, reachedBy, rowsFound, withActions } from '@qmc/records/server';
import type { TileSource } from '@qmc/server-kit';
import {
  approvalBatch,
  batchAddress,
  BATCHES_PAGE,
  ISSUE_CERTIFICATES,
  objection,
  RUN_APPROVALS,
  SIGN_APPROVALS,
} from '../../contract';
import { needsSignOff } from './sign-off';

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
        address: batchAddress(id),
      }));
      const ended = await countInList(context, batches, '公示期满的名单', { status: 'ended' });
      return [...objected, ended].map((count) => ({ kind: 'todo', urgency: 'decision', ...count }));
    },
  },
  {
    permission: SIGN_APPROVALS,
    async tiles(context) {
      if (!(await needsSignOff(context))) return [];
      const { content } = await listRecords(context, approvalBatch, {
        filters: { status: 'finished', signedOn: { blank: true } },
      });
      return (await withActions(context, approvalBatch, content))
        .filter(({ allowed }) => allowed.actions?.includes('signOff'))
        .map(({ id, name }) => ({
          kind: 'todo',
          urgency: 'decision',
          label: `签发“${name}”`,
          count: 1,
          address: batchAddress(id),
        }));
    },
  },
  {
    permission: ISSUE_CERTIFICATES,
    async tiles(context) {
      if (!context.actor.grants.has(permissionOf(approvalBatch, 'view'))) return [];
      const signed = (await needsSignOff(context)) && { signedOn: { to: today() } };
      return [
        {
          kind: 'todo',
          ...(await countInList(context, batches, '待发证的名单', { status: 'finished', ...signed })),
        },
      ];
    },
  },
];
