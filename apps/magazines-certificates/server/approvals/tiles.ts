import { today } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import type { ListState } from '@qmc/records/contract';
import { actionTodo, getRecords, listRecords, reachedBy, rowsFound, withActions } from '@qmc/records/server';
import type { Context, TileSource } from '@qmc/server-kit';
import {
  approvalBatch,
  batchAddress,
  BATCHES_PAGE,
  ISSUE_CERTIFICATES,
  objection,
  RUN_APPROVALS,
} from '../../contract';
import { needsSignOff } from './sign-off';

const batches = { type: approvalBatch, path: BATCHES_PAGE, pageOf: batchAddress };

const toSign = actionTodo(batches, {
  label: '待签发的名单',
  verbs: ['signOff'],
  filters: () => ({ status: 'finished', signedOn: { blank: true } }),
});
const toIssue = (signed: ListState['filters']): TileSource =>
  actionTodo(batches, {
    label: '待发证的名单',
    verbs: ['issue'],
    filters: () => ({ status: 'finished', ...signed }),
  });

async function issuing(context: Context): Promise<TileSource | undefined> {
  if (!context.actor.grants.has(permissionOf(approvalBatch, 'view'))) return undefined;
  return toIssue((await needsSignOff(context)) ? { signedOn: { to: today() } } : {});
}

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
      return objected.map((count) => ({ kind: 'todo', urgency: 'decision', ...count }));
    },
  },
  actionTodo(batches, {
    label: '公示期满的名单',
    verbs: ['finish'],
    filters: () => ({ status: 'ended' }),
    urgency: 'decision',
  }),
  {
    ...toSign,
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
    tiles: async (context) => (await issuing(context))?.tiles(context) ?? [],
    waiting: async (context) => (await issuing(context))?.waiting?.(context) ?? { records: [], rest: [] },
  },
];
