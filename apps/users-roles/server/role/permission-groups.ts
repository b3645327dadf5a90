import { ADMINISTRATOR_ROLE } from '@qmc/contract';
import type { Catalog, Context, Role } from '@qmc/server-kit';
import type { PermissionGroup } from '../../contract';
import { inMenuOrder, loadMenu } from '../menu-tree';

const ACTIONS = new Map([
  ['view', '查看'],
  ['add', '新增'],
  ['update', '修改'],
  ['delete', '删除'],
  ['import', '导入'],
  ['export', '导出'],
  ['reveal', '查看敏感信息'],
  ['exportUnmasked', '导出敏感信息'],
]);

const subjectOf = (code: string): string => code.replace(/:.*/, '');

export function permissionsHeld(catalog: Catalog, { id, permissions }: Role): string[] {
  return [...catalog.permissions.keys()].filter(
    (code) => id === ADMINISTRATOR_ROLE || permissions.includes(code),
  );
}

/** Every permission, grouped by the part of its code before the colon, and named and ordered as the menu is. */
export async function permissionGroups(context: Context): Promise<PermissionGroup[]> {
  const all = [...context.catalog.permissions.values()];
  const menu = inMenuOrder(await loadMenu(context));
  const pages = menu.filter(({ kind, permission }) => kind === 'page' && permission !== null);
  const shown = pages.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
  const subjects = new Set(
    [...pages.map(({ permission }) => String(permission)), ...all.map(({ code }) => code)].map(subjectOf),
  );
  return [...subjects].flatMap((key) => {
    const permissions = all
      .filter(({ code }) => subjectOf(code) === key)
      .map(({ code, label }) => ({
        code,
        label,
        action: ACTIONS.get(code.slice(key.length + 1)) ?? label,
        opensPage: pages.some((page) => page.permission === code),
      }));
    if (!permissions[0]) return [];
    const page = shown.find(({ permission }) => subjectOf(String(permission)) === key);
    const section = menu.find(({ id }) => id === page?.parentId)?.name ?? '其他';
    return { key, section, name: page?.name ?? permissions[0].label.replace(/^查看/, ''), permissions };
  });
}
