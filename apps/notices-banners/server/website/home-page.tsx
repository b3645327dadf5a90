import { Entries, giveWay, Nothing, Panel } from '@qmc/outlet';
import { Fragment } from 'react';
import { bannersOf, linksOf } from '../media/feeds';
import { Links } from '../media/sections';
import { idsIn, listing } from '../notices/listing';
import { publicNotices } from '../notices/public-notices';
import { rootOf } from '../sites/site-route';
import type { PlacedPage } from './frame';
import { offered } from './navigation';
import type { SiteVisit } from './navigation';
import { entryOf } from './notice-pages';
import { Slides } from './slides';

const OF_A_COLUMN = 6;

/** However many are pinned, half the places are for the latest. */
async function idsOnHome(visit: SiteVisit, columnId: string): Promise<string[]> {
  const first = listing(visit, { columnId }).limit(OF_A_COLUMN);
  const [pinned, latest] = [
    await idsIn(first.where('pinned', '=', 1)),
    await idsIn(first.where('pinned', '=', 0)),
  ];
  return [...pinned.slice(0, OF_A_COLUMN - Math.min(latest.length, OF_A_COLUMN / 2)), ...latest].slice(
    0,
    OF_A_COLUMN,
  );
}

export async function homePage(visit: SiteVisit): Promise<PlacedPage> {
  const { site, base } = visit;
  const root = rootOf(visit);
  const links = visit.navigation.flatMap(offered);
  const columns = [];
  for (const { path, label, column } of links)
    if (column && column.kind !== 'page')
      columns.push({
        path,
        label,
        ids: await idsOnHome(visit, column.id),
      });
  const notices = await publicNotices(
    visit,
    root,
    columns.flatMap(({ ids }) => ids),
  );
  await giveWay(visit);
  const sections = links.flatMap(({ section }) => section ?? []);
  const teasers = [];
  for (const section of sections)
    teasers.push(<Fragment key={section.path}>{await section.teaser?.(visit)}</Fragment>);
  const { home: banners } = await bannersOf(visit, root);
  const friends = await linksOf(visit, root);
  const filled = columns.filter(({ ids }, at) => ids.length > 0 || at === 0);
  return {
    kind: 'home',
    title: site.name,
    description: site.description ?? `${site.name}：${links.map(({ label }) => label).join('、')}`,
    body: (
      <div className="home">
        <h1>{site.name}</h1>
        <Slides banners={banners} isWide />
        <div className="spread">
          <div className="news">
            {filled.length === 0 && (
              <Panel title="通知公告">
                <Nothing visit={visit} />
              </Panel>
            )}
            {filled.map(({ path, label, ids }) => (
              <Panel key={path} title={label} more={`${base}/${path}`}>
                <Entries visit={visit} entries={notices.filter(({ id }) => ids.includes(id)).map(entryOf)} />
              </Panel>
            ))}
          </div>
          <aside>{teasers}</aside>
        </div>
        {sections.length > 1 && (
          <Panel title="快速入口">
            <ul className="quick">
              {sections.map(({ path, label }) => (
                <li key={path}>
                  <a href={`${base}/${path}`}>{label}</a>
                </li>
              ))}
            </ul>
          </Panel>
        )}
        {friends.length > 0 && (
          <Panel title="友情链接">
            <Links links={friends} />
          </Panel>
        )}
      </div>
    ),
  };
}
