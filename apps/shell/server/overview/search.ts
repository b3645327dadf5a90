import { isMenuContainer, joinMenuPath } from '@qmc/contract';
import type { MenuNode } from '@qmc/contract';
import { spellingsOf } from '@qmc/records/server';
import { foldForSearch, registered, route } from '@qmc/server-kit';
import { DASHBOARD_PAGE, searchConsole, TODO_PAGE, USER_CENTER_PAGE } from '../../contract';
import type { SearchResult } from '../../contract';
import { releasesAndMenu } from '../releases/assign';
import { askDomains } from './ask-domains';

const PAGES_SHOWN = 8;

type Page = SearchResult['pages'][number];

function pagesBelow(nodes: readonly MenuNode[], parentPath: string, trail: string[]): Page[] {
  return nodes
    .filter((node) => !node.hidden)
    .flatMap(({ srName: title, srUrl, srMvcUrl, list }) => {
      const path = joinMenuPath(parentPath, srUrl);
      return [
        ...(isMenuContainer(srMvcUrl) ? [] : [{ title, trail, path }]),
        ...pagesBelow(list, path, [...trail, title]),
      ];
    });
}

/** Titles that start with the keyword come first, then those that hold it, then pages of a matching group. */
function matching(pages: readonly Page[], keyword: string): Page[] {
  const words = foldForSearch(keyword).split(/\s+/);
  const holdsAll = (spellings: string[]): boolean =>
    words.every((word) => spellings.some((each) => each.includes(word)));
  const ranked = pages.map((page) => {
    const own = spellingsOf(page.title);
    const tests = [
      own.some((each) => each.startsWith(words.join(''))),
      holdsAll(own),
      holdsAll([...own, ...page.trail.slice(1).flatMap((name) => spellingsOf(name))]),
    ];
    return { page, rank: tests.indexOf(true) };
  });
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ page }) => page);
}

// Pages are matched here too, because the pinyin dictionary weighs more than the login page.
export const searchRoute = route(searchConsole, async ({ keyword }, call) => {
  const { topMenus } = await releasesAndMenu(call);
  const pages = [
    ...topMenus.flatMap((top) => pagesBelow(top.systemrightList, '', [top.cbName])),
    ...[DASHBOARD_PAGE, TODO_PAGE, USER_CENTER_PAGE].map((page) => ({ ...page, trail: [] })),
    { title: '修改密码', path: USER_CENTER_PAGE.path, trail: [USER_CENTER_PAGE.title] },
  ];
  const sources = registered(call.catalog, 'searches');
  const { answers, complete } = await askDomains(call, sources, (source) => source.find(call, keyword));
  return {
    pages: matching(pages, keyword).slice(0, PAGES_SHOWN),
    groups: answers.filter(({ count }) => count > 0),
    complete,
  };
});
