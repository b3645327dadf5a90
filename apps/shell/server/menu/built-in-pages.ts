import { joinMenuPath } from '@qmc/contract';
import type { MenuNode } from '@qmc/contract';
import type { Tables } from '@qmc/server-kit';
import { declaredBy } from '@qmc/server-kit';
import type { Catalog } from '@qmc/server-kit';

type MenuRow = Tables['menu'];

/** A hidden page at a built-in address that the menu no longer has. */
export type StandIn = MenuNode & { permission: string | null };

/** Each row with its whole path, in the order of the tree. */
export function pathsOf(
  rows: readonly MenuRow[],
  parentId: string | null = null,
  parentPath = '',
): [MenuRow, string][] {
  return rows
    .filter((row) => row.parentId === parentId)
    .flatMap((row) => {
      const path = joinMenuPath(parentPath, row.url);
      return [[row, path] satisfies [MenuRow, string], ...pathsOf(rows, row.id, path)];
    });
}

/**
 * Tiles, search results, messages and screens link to a screen by its built-in address, and stored messages keep it.
 * So that address leads to wherever the menu has the screen now, or opens it if the menu has dropped it.
 */
export function standInsFor({ modules }: Catalog, rows: readonly MenuRow[]): StandIn[] {
  const placed = pathsOf(rows);
  const taken = new Set(placed.map(([, path]) => path));
  return modules.flatMap((module) =>
    declaredBy(module, 'menus')
      .flatMap(({ pages }) => pages)
      .flatMap((page) => [page.url, ...(page.aliases ?? [])].map((url) => ({ ...page, url })))
      .filter(({ url }) => !taken.has(url))
      .map(({ url, name, screen, permission, activeMenu = null, noCache }) => {
        const component = `${module.name}/${screen}`;
        const [, movedTo] =
          placed.find(([{ id }]) => id === `page:${url}`) ??
          placed.find(([row]) => row.component === component) ??
          [];
        return {
          ...{ id: `built-in:${url}`, srName: name, srIcon: null, srUrl: url, srMvcUrl: component, list: [] },
          ...{ hidden: true, alwaysShow: false, noCache: noCache !== 0, affix: false, activeMenu, movedTo },
          // The page that it leads to has a permission of its own.
          permission: movedTo ? null : permission,
        };
      }),
  );
}
