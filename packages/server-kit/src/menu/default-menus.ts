import type { Tables } from '@qmc/database';
import { declaredBy } from '../core/catalog';
import type { WriteContext } from '../core/context';
import { installOnce } from '../core/install-once';

const TOP_MENUS = {
  business: { id: '1', name: '业务管理', position: 10 },
  publishing: { id: '3', name: '信息发布', position: 20 },
  system: { id: '2', name: '系统管理', position: 90 },
};

export interface MenuPageDefault {
  name: string;
  icon?: string;
  url: string;
  /** Other paths of the same screen, which the sidebar does not show. */
  aliases?: readonly string[];
  /** The page from whose records this one is reached. The sidebar then shows that one instead. */
  activeMenu?: string;
  /** 0 keeps the page mounted behind other tabs. */
  noCache?: 0;
  /** A screen of this domain's remote: `EnterpriseList` is `web/…/enterprise-list.screen.tsx`. */
  screen: string;
  permission: string;
}

/** A sidebar group with its pages. Domains that give the same `url` share one group. */
interface MenuGroupDefault {
  top: keyof typeof TOP_MENUS;
  name: string;
  icon: string;
  url: string;
  /** Groups otherwise stand in the order of their domains, ten apart. */
  position?: number;
  pages: readonly MenuPageDefault[];
}

type MenuRow = Pick<Tables['menu'], 'id' | 'name' | 'url' | 'position'> & Partial<Tables['menu']>;

function install(context: WriteContext, row: MenuRow): Promise<void> {
  return installOnce(context, `menu:${row.id}`, async () => {
    const { db } = context;
    const parent = db
      .selectFrom('menu')
      .select('id')
      .where('id', '=', row.parentId ?? '');
    // An administrator who removed the parent does not want its new children either.
    if (row.parentId && !(await parent.executeTakeFirst())) return;
    await db
      .insertInto('menu')
      .values({ hidden: 0, alwaysShow: 0, noCache: 1, affix: 0, version: 1, ...row })
      .execute();
  });
}

export async function installDefaultMenus(context: WriteContext): Promise<void> {
  let position = 0;
  for (const module of context.catalog.modules) {
    for (const { top, pages, ...group } of declaredBy(module, 'menus')) {
      const groupId = `group:${group.url}`;
      await install(context, { ...TOP_MENUS[top], url: '/' });
      await install(context, {
        ...group,
        id: groupId,
        parentId: TOP_MENUS[top].id,
        component: 'Layout',
        alwaysShow: 1,
        position: group.position ?? (position += 10),
      });
      for (const { screen, aliases = [], ...page } of pages) {
        for (const url of [page.url, ...aliases]) {
          await install(context, {
            ...page,
            ...(page.activeMenu && { hidden: 1 }),
            ...(url !== page.url && { url, hidden: 1, activeMenu: page.url }),
            id: `page:${url}`,
            parentId: groupId,
            component: `${module.name}/${screen}`,
            position: (position += 10),
          });
        }
      }
    }
  }
}

/** Brings back the default entries that were deleted. Those that exist keep their edits. */
export async function restoreDefaultMenus(context: WriteContext): Promise<void> {
  const { db } = context;
  const kept = await db.selectFrom('menu').select('id').execute();
  await db
    .deleteFrom('installedDefault')
    .where('name', 'like', 'menu:%')
    .where('name', 'not in', ['', ...kept.map(({ id }) => `menu:${id}`)])
    .execute();
  await installDefaultMenus(context);
}

declare module '../core/module' {
  interface Feature {
    menus?: readonly MenuGroupDefault[];
  }
}
