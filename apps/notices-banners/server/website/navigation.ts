import { giveWay, outletAddress, readOutlet } from '@qmc/outlet';
import type { SiteSection, Visit } from '@qmc/outlet';
import { namedCache, registered } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import type { SiteNavigation } from '../../contract';
import { idsIn, listing } from '../notices/listing';
import { ownHostOf, siteAddress } from '../sites/site-address';
import { columnsOf } from '../sites/tables';
import type { PlatformColumn, SiteTables } from '../sites/tables';

/** How long the navigation may go on offering a section that has become empty, or lack one that has been filled. */
const KNOWN_MS = 10_000;

const ABOUT = '关于我们';

export interface NavigationLink {
  path: string;
  label: string;
  isEmpty: boolean;
  section?: SiteSection;
  column?: PlatformColumn;
}

export interface NavigationItem {
  /** A column's id, which outlasts its name, or else the label. */
  key: string;
  label: string;
  shown: boolean;
  links: NavigationLink[];
}

/** A visit, with what only the site's own pages need. */
export interface SiteVisit extends Visit {
  site: SiteTables['platform'];
  /** Below the site's root. */
  path: string;
  /** The whole address of that root, without a closing slash. */
  address: string;
  columns: PlatformColumn[];
  navigation: NavigationItem[];
}

export const emptyLinks = namedCache<{ at: number; paths: string[] }>({
  name: 'site-navigation',
  label: '网站的导航',
  maxEntries: 200,
});

async function emptyPaths(
  visit: Visit,
  links: readonly Omit<NavigationLink, 'isEmpty'>[],
): Promise<string[]> {
  const kept = emptyLinks.get(visit.site.id, ({ at }) => performance.now() - at < KNOWN_MS);
  if (kept) return kept.paths;
  const paths = [];
  for (const { path, section, column } of links) {
    await giveWay(visit);
    const found =
      column?.kind === 'page'
        ? await idsIn(listing(visit, { columnId: column.id }).limit(1))
        : (await section?.entries?.(visit, { size: 1 }))?.content;
    if (found?.length === 0) paths.push(path);
  }
  emptyLinks.set(visit.site.id, { at: performance.now(), paths });
  return paths;
}

/** The single pages, the columns and the sections, as the platform has arranged them. What is new comes last. */
async function navigationOf(
  visit: Visit,
  arranged: string | null,
  columns: readonly PlatformColumn[],
): Promise<NavigationItem[]> {
  const { directories } = await readOutlet(visit.db);
  const sections = registered(visit.catalog, 'siteSections')
    .filter(({ path, directory }) => !directory || directories.includes(path))
    .toSorted((one, other) => one.position - other.position);
  const groups = sections.map(({ group, label }) => group ?? label);
  const links = [
    ...columns
      .toSorted((one, other) => Number(other.kind === 'page') - Number(one.kind === 'page'))
      .map((column) => {
        // A column that is named like a group joins it.
        const group = column.kind === 'page' ? ABOUT : column.name;
        return {
          path: `columns/${column.id}`,
          label: column.name,
          column,
          group,
          key: [ABOUT, ...groups].includes(group) ? group : column.id,
        };
      }),
    ...sections.map((section) => {
      const group = section.group ?? section.label;
      return { path: section.path, label: section.label, section, group, key: group };
    }),
  ];
  const empty = await emptyPaths(visit, links);
  const chosen = JSON.parse(arranged ?? '[]') as SiteNavigation;
  return [...new Set([...chosen, ...links].map(({ key }) => key))].flatMap((key) => {
    const own = links
      .filter((link) => link.key === key)
      .map((link) => ({ ...link, isEmpty: empty.includes(link.path) }));
    return own[0]
      ? {
          key,
          label: own[0].group,
          shown: chosen.find((each) => each.key === key)?.shown ?? true,
          links: own,
        }
      : [];
  });
}

export function offered({ shown, links }: NavigationItem): NavigationLink[] {
  return shown ? links.filter(({ isEmpty }) => !isEmpty) : [];
}

export async function visitOf(
  call: Call,
  site: SiteTables['platform'],
  { path = '', q = '', page = '1' }: { path?: string; q?: string; page?: string },
): Promise<SiteVisit> {
  const depth = path.split('/').length - 1;
  const base = Array<string>(depth).fill('..').join('/') || '.';
  const visit = { ...call, site, base, q: q.trim(), page: Number(page) - 1 };
  const columns = await columnsOf(call).where('platformId', '=', site.id).execute();
  // The proxy in front may be what adds HTTPS, so the platform's 网址 knows better than the request.
  const address =
    call.origin.host === ownHostOf(site)
      ? new URL(site.url).origin
      : siteAddress(site, await outletAddress(call));
  return {
    ...visit,
    path,
    address,
    columns,
    navigation: await navigationOf(visit, site.navigation, columns),
  };
}
