import { Entries, Nothing, Pager } from '@qmc/outlet';
import type { SiteEntry } from '@qmc/outlet';
import { Refusal } from '@qmc/server-kit';
import type { PublicNotice } from '../../contract';
import { ArticleBody } from '../notices/article';
import { textOfBody } from '../notices/body-text';
import { editionFiles } from '../notices/editions';
import { idsIn, listing } from '../notices/listing';
import { bodiesOf, folderOf, pageOfShelf, publicNotice } from '../notices/public-notices';
import { countRead } from '../notices/reads';
import { rootOf } from '../sites/site-route';
import type { PlacedPage } from './frame';
import type { SiteVisit } from './navigation';

const DESCRIPTION_LENGTH = 120;

export function entryOf({ id, title, date, pinned }: PublicNotice): SiteEntry {
  return { path: `notices/${id}`, title, date, tag: pinned && '置顶' };
}

export function descriptionOf({ summary }: PublicNotice, body = ''): string {
  return (
    summary ??
    Array.from(textOfBody(body).slice(0, 2 * DESCRIPTION_LENGTH))
      .slice(0, DESCRIPTION_LENGTH)
      .join('')
  );
}

export async function noticePageOf(visit: SiteVisit, id: string): Promise<PlacedPage> {
  const root = rootOf(visit);
  const found = await publicNotice(visit, root, id);
  const body = (await bodiesOf(visit, [found])).get(id) ?? '';
  const files = await editionFiles(visit, id);
  const picture =
    files.find((file) => file.picture === 'cover') ?? files.find((file) => file.picture === 'body');
  const { title, date, source, column } = found;
  return {
    kind: 'detail',
    under: `columns/${column.id}`,
    title,
    description: descriptionOf(found, body),
    picture: picture && `notices/${id}/files/${picture.name}`,
    meta: { ArticleTitle: title, PubDate: date, ContentSource: source ?? visit.site.name },
    onRead: countRead.bind(null, id, root.id),
    body: <ArticleBody article={{ ...found, body, files, folder: folderOf(root, id) }} size="medium" />,
  };
}

export async function columnPage(visit: SiteVisit, id: string): Promise<PlacedPage> {
  const column = visit.columns.find((each) => each.id === id);
  if (!column) throw new Refusal(404, '没有这个栏目');
  const place = { kind: 'list', under: `columns/${id}`, title: column.name } as const;
  if (column.kind === 'page') {
    const [latest] = await idsIn(listing(visit, { columnId: id }).limit(1));
    if (!latest) return { ...place, body: <Nothing visit={visit} /> };
    const page = await noticePageOf(visit, latest);
    return { ...page, ...place, body: <div className="single">{page.body}</div> };
  }
  const { content, totalElements } = await pageOfShelf(
    visit,
    rootOf(visit),
    { columnId: id },
    { page: visit.page },
  );
  return {
    ...place,
    body: (
      <>
        <Entries visit={visit} entries={content.map(entryOf)} />
        <Pager visit={visit} total={totalElements} />
      </>
    ),
  };
}
