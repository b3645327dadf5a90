import { startOfDay } from '@qmc/contract';
import { giveWay } from '@qmc/outlet';
import escapeHtml from 'escape-html';
import { WEBSITES_PATH } from '../../contract';
import { inBatches, listing, newsShelf } from '../notices/listing';
import { bodiesOf, publicNotices } from '../notices/public-notices';
import { rootOf } from '../sites/site-route';
import { offered } from './navigation';
import type { SiteVisit } from './navigation';
import { descriptionOf } from './notice-pages';
import type { Drawn } from './page-cache';

const FEED_ITEMS = 30;
/** What a sitemap may hold. Baidu ignores an index of several, so the oldest notices are left out. */
const MAX_ADDRESSES = 50_000;
const OF_A_SECTION = 1000;

const XML = '<?xml version="1.0" encoding="UTF-8"?>';

/** XML cannot hold control characters, not even escaped. */
function escaped(text: string): string {
  return escapeHtml(text.replace(/[^\t\n\r -\ufffd\u{10000}-\u{10ffff}]/gu, ''));
}

function elements(texts: Record<string, string>): string {
  return Object.entries(texts)
    .map(([name, text]) => `<${name}>${escaped(text)}</${name}>`)
    .join('');
}

/** Not by the package `feed`, which lets a title with two `]]>` break out of its element. */
async function feed(visit: SiteVisit): Promise<Drawn> {
  const { site, address, columns } = visit;
  const news = listing(visit, newsShelf(site.id, columns)).select('listedAt').limit(FEED_ITEMS);
  const rows = [
    ...(await news.where('pinned', '=', 1).execute()),
    ...(await news.where('pinned', '=', 0).execute()),
  ];
  const placeOf = ({ listedAt, noticeId }: (typeof rows)[number]): string =>
    `${String(listedAt)} ${noticeId}`;
  const ids = rows
    .sort((one, other) => (placeOf(one) < placeOf(other) ? 1 : -1))
    .map(({ noticeId }) => noticeId);
  const latest = await publicNotices(visit, rootOf(visit), ids.slice(0, FEED_ITEMS));
  const bodies = await bodiesOf(visit, latest);
  const items = latest.map((each) => {
    const link = `${address}/notices/${each.id}`;
    // Readers take a description for HTML, so it is escaped twice.
    const description = `<p>${escaped(descriptionOf(each, bodies.get(each.id)))}</p>`;
    const pubDate = new Date(startOfDay(each.date)).toUTCString();
    return `<item>${elements({ title: each.title, link, guid: link, pubDate, category: each.column.name, description })}</item>`;
  });
  const channel = elements({
    title: site.name,
    link: `${address}/`,
    description: site.description ?? site.name,
    language: 'zh-CN',
  });
  return {
    type: 'application/rss+xml; charset=utf-8',
    text: [XML, `<rss version="2.0"><channel>${channel}`, ...items, '</channel></rss>'].join('\n'),
  };
}

async function sitemap(visit: SiteVisit): Promise<Drawn> {
  const { site, columns, navigation } = visit;
  const root = escaped(visit.address);
  const line = (path: string, day?: string): string =>
    `<url><loc>${root}/${path}</loc>${day ? `<lastmod>${day}</lastmod>` : ''}</url>`;
  const lines = [line('')];
  // Directories name people.
  for (const { path, section } of navigation.flatMap(offered).filter((link) => !link.section?.directory)) {
    const found = section?.one && (await section.entries?.(visit, { size: OF_A_SECTION }));
    lines.push(line(path), ...(found?.content ?? []).map((entry) => line(entry.path)));
    await giveWay(visit);
  }
  for await (const batch of inBatches(visit, newsShelf(site.id, columns), 500))
    if (
      lines.push(
        ...batch.map(({ noticeId, listedAt }) => line(`notices/${noticeId}`, listedAt?.slice(0, 10))),
      ) > MAX_ADDRESSES
    )
      break;
  const text = `${XML}\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${lines.slice(0, MAX_ADDRESSES).join('\n')}\n</urlset>\n`;
  return { type: 'application/xml; charset=utf-8', text };
}

function robots({ address }: SiteVisit): Promise<Drawn> {
  return Promise.resolve({
    type: 'text/plain; charset=utf-8',
    text: `User-agent: *\nDisallow: /search\nDisallow: /outlet/\nAllow: ${WEBSITES_PATH}/\nSitemap: ${address}/sitemap.xml\n`,
  });
}

export const FOR_MACHINES = new Map([
  ['feed.xml', feed],
  ['sitemap.xml', sitemap],
  ['robots.txt', robots],
]);
