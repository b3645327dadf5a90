import type { WriteContext } from '../context';
import type { Tables } from '../database/tables';
import { installOnce } from '../store/install-once';

const TOP_MENUS = {
  business: { id: '1', name: '业务管理', position: 10 },
  system: { id: '2', name: '系统管理', position: 90 },
};

export interface MenuPageDefault {
  name: string;
  icon?: string;
  url: string;
  /** A screen of this domain's remote: `EnterpriseList` is `web/…/enterprise-list.screen.tsx`. */
  screen: string;
  permission: string;
}

/** A sidebar group with its pages. Domains that give the same `url` share one group. */
export interface MenuGroupDefault {
  top: keyof typeof TOP_MENUS;
  name: string;
  icon: string;
  url: string;
  pages: readonly MenuPageDefault[];
}

type MenuRow = Pick<Tables['menu'], 'id' | 'name' | 'url' | 'position'> & Partial<Tables['menu']>;

function install(context: WriteContext, row: MenuRow): Promise<void> {
  return installOnce(context, `menu:${row.id}`, async () => {
    const { db } = context;
    // An administrator who removed the parent does not want its new children either.
    if (
      row.parentId &&
      !(await db.selectFrom('menu').select('id').where('id', '=', row.parentId).executeTakeFirst())
    ) {
      return;
    }
    await db
      .insertInto('menu')
      .values({ hidden: 0, alwaysShow: 0, noCache: 1, affix: 0, ...row })
      .execute();
  });
}

export async function installDefaultMenus(context: WriteContext): Promise<void> {
  let position = 0;
  for (const module of context.catalog.modules) {
    for (const { top, pages, ...group } of module.menus ?? []) {
      const groupId = `group:${group.url}`;
      await install(context, { ...TOP_MENUS[top], url: '/' });
      await install(context, {
        ...group,
        id: groupId,
        parentId: TOP_MENUS[top].id,
        component: 'Layout',
        alwaysShow: 1,
        position: (position += 10),
      });
      for (const { screen, ...page } of pages) {
        await install(context, {
          ...page,
          id: `page:${page.url}`,
          parentId: groupId,
          component: `${module.name}/${screen}`,
          position: (position += 10),
        });
      }
    }
  }
}
