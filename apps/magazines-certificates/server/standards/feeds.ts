import { DEFAULT_PAGE_SIZE, splitIds, today } from '@qmc/contract';
import { filesOf } from '@qmc/records/server';
import { offerAs, outletAddress, readPage, Refusal, streamUpload } from '@qmc/server-kit';
import type { Call, Route, Tables, Upload } from '@qmc/server-kit';
import type { SelectQueryBuilder } from 'kysely';
import { groupStandard, PUBLICITY_TYPES, STAGES, standardFeeds, STANDARDS_PATH } from '../../contract';
import type { PublicityType, PublicStandard } from '../../contract';
import { feedRoute } from '../feed-route';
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

export const feedRoutes: Route[] = [
  feedRoute(standardFeeds.list, async ({ page = 0, size = DEFAULT_PAGE_SIZE, type }, call) => {
    const found = type ? inPublicity(call).where('type', '=', type as PublicityType) : inPublicity(call);
    const rows = found
      .selectAll('groupStandard')
      .select(PERIOD)
      .orderBy('startsOn', 'desc')
      .orderBy('standardPublicity.id', 'desc');
    const { content, totalElements } = await readPage(rows, { page, size });
    return { content: content.map(present), totalElements };
  }),
  feedRoute(standardFeeds.one, async ({ id }, call) => {
    const { row, files } = await oneInPublicity(call, id);
    const base = `${await outletAddress(call)}${STANDARDS_PATH}/${id}/files`;
    return {
      ...present(row),
      attachments: files.map((file) => ({ ...file, fileUrl: `${base}/${file.name}` })),
    };
  }),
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
