import type { InputOf, OutputOf, Page } from '@qmc/contract';
import { feedRoute, holdsWords, outletAddress, wordsOf } from '@qmc/outlet';
import type { EntryQuery } from '@qmc/outlet';
import { MAIN_FILE } from '@qmc/records/contract';
import { filesIn } from '@qmc/records/server';
import { offerAs, readPage, Refusal, streamUpload } from '@qmc/server-kit';
import type { Call, Route, Tables, Upload } from '@qmc/server-kit';
import type { SelectQueryBuilder } from 'kysely';
import { COVER, magazine, magazineFeeds, MAGAZINES_PATH, pdfPageOf } from '../../contract';
import type { PublicIssue } from '../../contract';
import { contentsOf } from './contents';
import { LATEST_FIRST, magazineTables } from './tables';
import type { IssueRow, MagazineTables } from './tables';

/** The feeds and their files all start here, so they cannot disagree. */
function published(call: Call): SelectQueryBuilder<Tables & MagazineTables, 'qualityMagazine', object> {
  return magazineTables(call)
    .selectFrom('qualityMagazine')
    .where('status', '=', 'published')
    .where('deletedAt', 'is', null);
}

async function publishedIssue(call: Call, id: string): Promise<IssueRow> {
  const row = await published(call).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new Refusal(404, '没有这一期', { en: 'No such issue' });
  return row;
}

async function fileOf(call: Call, issue: IssueRow, picture: string): Promise<Upload | undefined> {
  return (await filesIn(call, magazine.name, [issue], picture)).get(issue.id);
}

async function presenterOf(call: Call, rows: readonly IssueRow[]): Promise<(row: IssueRow) => PublicIssue> {
  const base = (await outletAddress(call)) + MAGAZINES_PATH;
  const files = await filesIn(call, magazine.name, rows);
  const covers = await filesIn(call, magazine.name, rows, COVER);
  return (row) => ({
    ...row,
    title: String(row.title),
    date: row.issuedOn,
    bytes: files.get(row.id)?.bytes ?? 0,
    fileUrl: `${base}/${row.id}/file`,
    coverUrl: covers.has(row.id) ? `${base}/${row.id}/cover` : null,
  });
}

export async function publicIssues(
  call: Call,
  { journal, year, q, ...paging }: InputOf<typeof magazineFeeds.list> & EntryQuery,
): Promise<Page<PublicIssue>> {
  let found = published(call).where(holdsWords('searchText', wordsOf(q)));
  if (journal) found = found.where('journal', '=', journal);
  if (year) found = found.where('year', '=', Number(year));
  const ordered = LATEST_FIRST.reduce((query, { field, order }) => query.orderBy(field, order), found);
  const { content, totalElements } = await readPage(ordered.orderBy('journal').selectAll(), paging);
  return { content: content.map(await presenterOf(call, content)), totalElements };
}

export async function publicIssue(
  { id }: { id: string },
  call: Call,
): Promise<OutputOf<typeof magazineFeeds.one>> {
  const row = await publishedIssue(call, id);
  const contents = (await contentsOf(call, id)).map((each) => ({ ...each, pdfPage: pdfPageOf(each, row) }));
  return { ...(await presenterOf(call, [row]))(row), contents };
}

export const feedRoutes: Route[] = [
  feedRoute(magazineFeeds.list, (query, call) => publicIssues(call, query)),
  feedRoute(magazineFeeds.one, publicIssue),
  feedRoute(
    magazineFeeds.cover,
    async ({ id }, call) => streamUpload(call, await fileOf(call, await publishedIssue(call, id), COVER)),
    { produces: 'image/*' },
  ),
  feedRoute(
    magazineFeeds.file,
    async ({ id }, call) => {
      const issue = await publishedIssue(call, id);
      const content = await streamUpload(call, await fileOf(call, issue, MAIN_FILE));
      // Not the uploaded name, which may tell of proofs and people.
      offerAs(call.reply, `${String(issue.title)}.pdf`, 'inline');
      // A reader on another site's page needs these to fetch by range.
      void call.reply.header('access-control-expose-headers', 'accept-ranges, content-range');
      return content;
    },
    { produces: 'application/pdf' },
  ),
];
