import { MAX_PAGE } from '@qmc/contract';
import { Entries, giveWay, HTML, Pager, refuseInHtml, sendHtml } from '@qmc/outlet';
import type { SiteSection } from '@qmc/outlet';
import { Refusal } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { bannersOf } from '../media/feeds';
import { rootOf } from '../sites/site-route';
import { drawPage, frameOf } from './frame';
import type { PlacedPage } from './frame';
import { homePage } from './home-page';
import type { SiteVisit } from './navigation';
import { columnPage, noticePageOf } from './notice-pages';
import type { Drawn } from './page-cache';
import { searchPage } from './search-page';
import { Slides } from './slides';

const MAX_QUERY_LENGTH = 200;

function noSuchPage(): Refusal {
  return new Refusal(404, '没有这个页面，或者它已不再公开');
}

async function sectionPage(
  visit: SiteVisit,
  section: SiteSection,
  id: string | undefined,
): Promise<PlacedPage> {
  const { path: under, label: title } = section;
  if (id !== undefined) {
    if (!section.one) throw noSuchPage();
    return { kind: 'detail', under, ...(await section.one(visit, id)) };
  }
  if (section.list) return { kind: 'list', under, title, ...(await section.list(visit)) };
  const found = await section.entries?.(visit, { q: visit.q, page: visit.page });
  if (!found) throw noSuchPage();
  const body = (
    <>
      <Entries visit={visit} entries={found.content} />
      <Pager visit={visit} total={found.totalElements} />
    </>
  );
  return { kind: 'list', under, title, body };
}

function pageAt(visit: SiteVisit): Promise<PlacedPage> {
  const { path, q, page, navigation } = visit;
  const [first, id, ...deeper] = path.split('/');
  if (deeper.length > 0 || id === '' || !Number.isInteger(page) || page < 0 || page > MAX_PAGE)
    throw noSuchPage();
  if (q.length > MAX_QUERY_LENGTH) throw new Refusal(422, `关键词最多 ${MAX_QUERY_LENGTH} 个字`);
  if (path === '') return homePage(visit);
  if (path === 'search') return searchPage(visit);
  if (first === 'notices' && id) return noticePageOf(visit, id);
  if (first === 'columns' && id) return columnPage(visit, id);
  const section = navigation
    .flatMap(({ shown, links }) => (shown ? links : []))
    .find((link) => link.path === first)?.section;
  if (!section) throw noSuchPage();
  return sectionPage(visit, section, id);
}

/** The page at a visit's path or, in the site's own frame, the reason why there is none. */
export async function drawVisit(visit: SiteVisit, isPreview: boolean): Promise<Drawn> {
  const frame = await frameOf(visit, isPreview);
  try {
    await giveWay(visit);
    const page = await pageAt(visit);
    // A live page is kept as evidence, and so goes without.
    const banners =
      page.kind === 'detail' && !page.isLive ? (await bannersOf(visit, rootOf(visit))).detail : [];
    await giveWay(visit);
    const text = drawPage(frame, page, banners.length > 0 && <Slides banners={banners} />);
    return { type: HTML, text, isLive: page.isLive, onRead: page.onRead };
  } catch (error) {
    const text = refuseInHtml(visit, error, (_call, { status, message }) =>
      drawPage(
        { ...frame, visit: { ...visit, page: 0 } },
        {
          kind: 'list',
          title: status === 404 ? '找不到页面' : '没有完成',
          isUnlisted: true,
          body: (
            <p className="nothing">
              {message}。<a href={`${visit.base}/`}>回到首页</a>
            </p>
          ),
        },
      ),
    );
    return { type: HTML, text, isLive: true };
  }
}

/** Without a site there is no frame, and a visitor need not know why. */
export function drawClosed(call: Call, { status, message }: Refusal): string {
  const title = status === 404 ? '网站没有开放' : message;
  return sendHtml(call, {
    title,
    css: 'body { margin: 20vh 16px; font-family: system-ui, sans-serif; text-align: center; }',
    body: (
      <main>
        <h1>{title}</h1>
      </main>
    ),
  });
}
