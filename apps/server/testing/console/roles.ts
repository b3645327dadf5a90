import { expect, test } from '@jest/globals';
import { joinMenuPath } from '@qmc/contract';
import { declaredBy } from '@qmc/server-kit';
import { slipsIn } from '../wording';
import { useConsole } from './use-console';

/** The demo's account of each ready-made role. */
export const LOGINS =
  'admin editor reviewer clerk director claimant approver finance cashier ops auditor agency'.split(' ');

function pagesIn(nodes, parentPath = '') {
  return nodes.flatMap(({ srUrl, srName, srMvcUrl, list }) => {
    const path = joinMenuPath(parentPath, srUrl);
    return [{ path, title: srName, remote: srMvcUrl?.split('/')[0] }, ...pagesIn(list, path)];
  });
}

const names = (logins, login) => login === 'admin' || logins.split(' ').includes(login);

/** Opens a page, which must show something to work with, no slip unless it `quotes` programs, and no refused call. */
export async function expectCleanScreen(server, page, path, title, quotes = false) {
  page.go(path);
  const screen = page.css(`main > section[aria-label="${title}"]`).at(0);
  await screen.css('a, button, input, table, [role=tree]').at(0).is();
  await page.settle();
  await screen.css('.ant-spin-spinning, .ant-skeleton').isGone();
  const refused = server.network.calls.filter(({ status }) => status >= 400);
  const slips = quotes ? [] : slipsIn(screen.text);
  expect([page.window.location.pathname, ...refused, ...slips]).toEqual([path]);
}

/**
 * Holds a domain's defaults to a written table. `pages` gives who may open each address, and `permissions` who holds
 * each one, or each of several verbs. The administrator has them all. Pages in `quoting` show what programs wrote.
 */
export function describeRoles(remote, { pages, permissions, quoting = [] }) {
  const server = useConsole();
  const openTo = (login) => Object.keys(pages).filter((path) => names(pages[path], login));

  async function consoleOf(login) {
    const { data } = await (await server.clientOf(login)).get('/api/user/console');
    const menu = pagesIn(data.topMenus.flatMap(({ systemrightList }) => systemrightList));
    return { ...data, pages: menu.filter((page) => page.remote === remote) };
  }

  test.each(LOGINS)(
    '%s may open the pages and holds the permissions in the table, and no others',
    async (login) => {
      const given = await consoleOf(login);
      expect(given.pages.map(({ path }) => path).sort()).toEqual(openTo(login).sort());
      const closed = Object.keys(pages).filter((path) => !names(pages[path], login));
      expect(given.forbiddenPaths).toEqual(expect.arrayContaining(closed));

      const own = declaredBy(
        server.store.catalog.modules.find(({ name }) => name === remote),
        'permissions',
      );
      const written = Object.entries(permissions).flatMap(([codes, logins]) => {
        const [resource, verbs] = codes.split(':');
        return names(logins, login) ? verbs.split(' ').map((verb) => `${resource}:${verb}`) : [];
      });
      const held = given.permissions.filter((code) => own.some((each) => each.code === code));
      expect(held.sort()).toEqual(written.sort());
    },
  );

  // The administrator's walk is a journey.
  for (const login of LOGINS.slice(1).filter((each) => openTo(each).length > 0))
    test(`each page gives ${login} a clean screen, and makes no call that is refused`, async () => {
      const given = await consoleOf(login);
      const page = await server.visit('/404', login);
      for (const { path, title } of given.pages)
        await expectCleanScreen(server, page, path, title, quoting.includes(path));
    });
  return server;
}
