import { splitIds, today } from '@qmc/contract';
import type { OutputOf, Page } from '@qmc/contract';
import { feedRoute, holdsWords, outletAddress, wordsOf } from '@qmc/outlet';
import type { EntryQuery } from '@qmc/outlet';
import { filesOf } from '@qmc/records/server';
import { offerAs, readPage, Refusal, streamUpload } from '@qmc/server-kit';
import type { Call, Route, Tables, Upload } from '@qmc/server-kit';
import type { SelectQueryBuilder } from 'kysely';
import { groupStandard, PUBLICITY_TYPES, STAGES, standardFeeds, STANDARDS_PATH } from '../../contract';
import type { PublicityType, PublicStandard, PublishedStandard } from '../../contract';
import { standardTables } from './tables';
import type { PublicityRow, StandardTables } from './tables';

const PERIOD = ['type', 'startsOn', 'endsOn', 'fileIds'] as const;
type Row = StandardTables['groupStandard'] & Pick<PublicityRow, (typeof PERIOD)[number]>;

/** The feeds and their files all start here, so they cannot disagree. */
function inPublicity(
  call: Call,
): SelectQueryBuilder<Tables & StandardTables, 'groupStandard' | 'standardPublicity', object> {
  const day = today();
  return standardTables(call)
    .selectFrom('groupStandard')
    .innerJoin('standardPublicity', 'standardId', 'groupStandard.id')
    .where('deletedAt', 'is', null)
    .where('withdrawnOn', 'is', null)
    .where('startsOn', '<=', day)
    .where('endsOn', '>=', day);
}

async function oneInPublicity(call: Call, id: string): Promise<{ row: Row; files: Upload[] }> {
  const row = await inPublicity(call)
    .selectAll('groupStandard')
    .select(PERIOD)
    .where('standardId', '=', id)
    .executeTakeFirst();
  if (!row) throw new Refusal(404, '没有这项公示', { en: 'No such standard is in publicity' });
  const files = await filesOf(call, groupStandard, id);
  return { row, files: files.filter(({ name }) => splitIds(row.fileIds).includes(name)) };
}

/** Each reply is then cut down to the fields of its contract. */
function present(row: Row): PublicStandard {
  return {
    ...row,
    title: row.name,
    kind: groupStandard.fields.kind.options[row.kind as 'new' | 'revision'],
    stage: STAGES[row.status as keyof typeof STAGES],
    publicity: { ...row, name: PUBLICITY_TYPES[row.type] },
    contact: { name: row.contactName, landline: row.contactPhone, email: row.contactEmail },
  };
}

export async function standardsInPublicity(
  call: Call,
  { type, q, ...paging }: EntryQuery & { type?: string },
): Promise<Page<PublicStandard>> {
  const found = type ? inPublicity(call).where('type', '=', type as PublicityType) : inPublicity(call);
  const rows = found
    .where(holdsWords('searchText', wordsOf(q)))
    .selectAll('groupStandard')
    .select(PERIOD)
    .orderBy('startsOn', 'desc')
    .orderBy('standardPublicity.id', 'desc');
  const { content, totalElements } = await readPage(rows, paging);
  return { content: content.map(present), totalElements };
}

/** `base` is what the addresses of its files start with. */
export async function standardInPublicity(
  call: Call,
  id: string,
  base: string,
): Promise<OutputOf<typeof standardFeeds.one>> {
  const { row, files } = await oneInPublicity(call, id);
  return {
    ...present(row),
    attachments: files.map((file) => ({ ...file, fileUrl: `${base}/${id}/files/${file.name}` })),
  };
}

export async function publishedStandards(
  call: Call,
  { id, q, ...paging }: EntryQuery & { id?: string },
): Promise<Page<PublishedStandard>> {
  const all = standardTables(call)
    .selectFrom('groupStandard')
    .select([
      'id',
      'name as title',
      'standardNumber',
      'publishedOn',
      'effectiveOn',
      'replaces',
      'drafters',
      'summary',
    ])
    .where('status', 'in', ['published', 'reexamining'])
    .where('deletedAt', 'is', null)
    .where(holdsWords('searchText', wordsOf(q)))
    .orderBy('publishedOn', (by) => by.desc().nullsLast())
    .orderBy('id', 'desc');
  return readPage(id ? all.where('id', '=', id) : all, paging);
}

export const feedRoutes: Route[] = [
  feedRoute(standardFeeds.catalogue, (query, call) => publishedStandards(call, query)),
  feedRoute(standardFeeds.list, (query, call) => standardsInPublicity(call, query)),
  feedRoute(standardFeeds.one, async ({ id }, call) =>
    standardInPublicity(call, id, (await outletAddress(call)) + STANDARDS_PATH),
  ),
  feedRoute(
    standardFeeds.file,
    async ({ id, fileId }, call) => {
      const file = (await oneInPublicity(call, id)).files.find(({ name }) => name === fileId);
      const content = await streamUpload(call, file);
      if (file) offerAs(call.reply, file.fileName, 'attachment');
      return content;
    },
    { produces: 'application/octet-stream' },
  ),
];
