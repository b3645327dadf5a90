import type { OutputOf, Page } from '@qmc/contract';
import { feedRoute } from '@qmc/outlet';
import type { EntryQuery } from '@qmc/outlet';
import { findRecord, listRecords } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Call, Context, Route } from '@qmc/server-kit';
import { approvalBatch, approvalFeeds } from '../../contract';
import type { Batch, Certificate, PublicApprovedList } from '../../contract';
import { certificateTables } from '../certificates/tables';
import { entriesOf } from './stored';

type Issued = Pick<Certificate, 'id' | 'batchId' | 'schemeName' | 'agencyName'>;

const PUBLIC = Object.keys(approvalBatch.fields.status.options).filter((status) => status !== 'draft');

/** An issued list names its scheme and agencies as its certificates do. */
function issuedFor(context: Context, batches: readonly Batch[]): Promise<Issued[]> {
  return certificateTables(context)
    .selectFrom('certificate')
    .select(['id', 'batchId', 'schemeName', 'agencyName'])
    .where('batchId', 'in', ['', ...batches.map(({ id }) => id)])
    .execute();
}

function present(
  { id, name, labels, status, publicityFrom, publicityTo, issuedOn }: Batch,
  issued: readonly Issued[],
): PublicApprovedList {
  const dates = { publicityFrom: String(publicityFrom), publicityTo: String(publicityTo), issuedOn };
  const scheme = issued.find(({ batchId }) => batchId === id)?.schemeName ?? String(labels.schemeId);
  return { id, name, scheme, status, ...dates };
}

export async function approvedLists(
  call: Call,
  { q, page, size }: EntryQuery,
): Promise<Page<PublicApprovedList>> {
  const { content, totalElements } = await listRecords(call, approvalBatch, {
    page,
    size,
    keyword: q,
    filters: { status: PUBLIC },
    sort: [{ field: 'publicityFrom', order: 'desc' }],
  });
  const issued = await issuedFor(call, content);
  return { content: content.map((batch) => present(batch, issued)), totalElements };
}

export async function approvedList(
  { id }: { id: string },
  call: Call,
): Promise<OutputOf<typeof approvalFeeds.one>> {
  const batch = await findRecord(call, approvalBatch, { id });
  if (!batch || batch.deletedAt || !PUBLIC.includes(batch.status))
    throw new Refusal(404, '没有这份名单', { en: 'There is no such approved list' });
  const issued = await issuedFor(call, [batch]);
  const entries = (await entriesOf(call, id)).map(
    ({ name, creditCode, level, scope, certificateId, labels }) => ({
      name,
      creditCode,
      level,
      scope,
      agency: issued.find((each) => each.id === certificateId)?.agencyName ?? labels.agencyId ?? null,
      certificateNumber: labels.certificateId ?? null,
    }),
  );
  return { ...present(batch, issued), entries };
}

export const feedRoutes: Route[] = [
  feedRoute(approvalFeeds.list, (query, call) => approvedLists(call, query)),
  feedRoute(approvalFeeds.one, approvedList),
];
