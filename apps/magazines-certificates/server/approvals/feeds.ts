import { findRecord, listRecords, Refusal } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { approvalBatch, approvalFeeds } from '../../contract';
import type { Batch, PublicApprovedList } from '../../contract';
import { feedRoute } from '../feed-route';
import { entriesOf } from './stored';

const PUBLIC = Object.keys(approvalBatch.fields.status.options).filter((status) => status !== 'draft');

function present({
  id,
  name,
  labels,
  status,
  publicityFrom,
  publicityTo,
  issuedOn,
}: Batch): PublicApprovedList {
  const dates = { publicityFrom: String(publicityFrom), publicityTo: String(publicityTo), issuedOn };
  return { id, name, scheme: String(labels.schemeId), status, ...dates };
}

export const feedRoutes: Route[] = [
  feedRoute(approvalFeeds.list, async (paging, call) => {
    const { content, totalElements } = await listRecords(call, approvalBatch, {
      ...paging,
      filters: { status: PUBLIC },
      sort: [{ field: 'publicityFrom', order: 'desc' }],
    });
    return { content: content.map(present), totalElements };
  }),
  feedRoute(approvalFeeds.one, async ({ id }, call) => {
    const batch = await findRecord(call, approvalBatch, { id });
    if (!batch || !PUBLIC.includes(batch.status))
      throw new Refusal(404, '没有这份名单', { en: 'There is no such approved list' });
    const entries = (await entriesOf(call, id)).map(({ name, creditCode, level, scope, labels }) => ({
      name,
      creditCode,
      level,
      scope,
      agency: labels.agencyId ?? null,
      certificateNumber: labels.certificateId ?? null,
    }));
    return { ...present(batch), entries };
  }),
];
