import { isExternalLink } from '@qmc/contract';
import type { FieldProblem } from '@qmc/contract';
import { invalidField } from '@qmc/server-kit';
import type { Catalog } from '@qmc/server-kit';
import { isPagePath } from '@qmc/shell/contract';
import { MENU_KINDS } from '../../contract';
import type { MenuKind } from '../../contract';
import { inMenuOrder, kindOf } from '../menu-tree';
import type { MenuRow } from '../menu-tree';

const MAX_DEPTH = 4;
const OWN_SCREEN = 'users-roles/Menus';
const SHELL_PATHS = /^\/(|401|404|audit|audit\/dashboard|user\/center|(login|redirect)(\/.*)?)$/i;
const PATH = /^\/?[\w-]+(\/[\w-]+)*$/;
const SCREEN = /^[a-z][a-z\d-]*\/[A-Z]\w*$/;

/** Refuses values that an entry of this kind cannot have. */
export function checkEntry(catalog: Catalog, kind: MenuKind, row: MenuRow, before?: MenuRow): void {
  const { url, component, permission, activeMenu } = row;
  if (kind === 'link' && !(isExternalLink(url) && URL.canParse(url)))
    throw invalidField('url', '外部链接应以 https://、http://、mailto: 或 tel: 开头');
  if ((kind === 'group' || kind === 'page') && !PATH.test(url))
    throw invalidField('url', '地址只能用字母、数字、_ - 和 /，如 /report/list');
  if (kind === 'page' && !SCREEN.test(component ?? ''))
    throw invalidField('component', '请选择这个页面显示的界面');
  if (permission !== null && permission !== before?.permission && !catalog.permissions.has(permission))
    throw invalidField('permission', `没有“${permission}”这项权限`);
  if (activeMenu !== null && !(activeMenu.startsWith('/') && PATH.test(activeMenu)))
    throw invalidField('activeMenu', '高亮的菜单应为一个页面的完整地址');
}

export function checkParent(rows: readonly MenuRow[], kind: MenuKind, { id, parentId }: MenuRow): void {
  if (kind === 'top') {
    if (parentId !== null) throw invalidField('parentId', '顶部菜单不能放在别的菜单下');
    return;
  }
  const parent = inMenuOrder(rows).find((entry) => entry.id === parentId);
  if (parent && [parent, ...parent.above].some((entry) => entry.id === id))
    throw invalidField('parentId', '上级不能是它自己或它的下级');
  if (parent?.kind !== 'top' && parent?.kind !== 'group')
    throw invalidField('parentId', `${MENU_KINDS[kind]}只能放在顶部菜单或分组下`);
}

function problemsOf(rows: readonly MenuRow[]): FieldProblem[] {
  const entries = inMenuOrder(rows);
  const pages = entries.filter(({ kind }) => kind === 'page');
  const reachable = pages.some(
    (page) => page.component === OWN_SCREEN && ![page, ...page.above].some(({ hidden }) => hidden),
  );
  return [
    ...(reachable ? [] : [{ field: 'hidden', message: '侧边栏里必须留有“菜单管理”，否则无法再修改菜单' }]),
    ...entries
      .filter(({ above }) => above.length > MAX_DEPTH)
      .map(() => ({ field: 'parentId', message: `顶部菜单之下最多 ${MAX_DEPTH} 层` })),
    ...pages
      .filter(({ path }) => SHELL_PATHS.test(path) || !isPagePath(path))
      .map(({ path }) => ({ field: 'url', message: `地址 ${path} 由系统使用，请换一个` })),
    ...pages
      .filter((page) => pages.find(({ path }) => path === page.path) !== page)
      .map(({ path }) => ({ field: 'url', message: `地址 ${path} 已被另一个页面使用` })),
  ];
}

/** Refuses only what a change brings about: a clash that an upgrade has made must not block its own repair. */
export function checkTree(before: readonly MenuRow[], after: readonly MenuRow[]): void {
  const known = problemsOf(before).map(({ message }) => message);
  const problem = problemsOf(after).find(({ message }) => !known.includes(message));
  if (problem) throw invalidField(problem.field, problem.message);
}

/** The row with the fields that its kind and place decide. */
export function settled(rows: readonly MenuRow[], kind: MenuKind, row: MenuRow): MenuRow {
  if (kind === 'top') return { ...row, url: '/', component: null, permission: null, hidden: 0 };
  if (kind === 'link') return { ...row, component: null };
  if (kind === 'page') return row;
  const outermost = rows.some((parent) => parent.id === row.parentId && kindOf(parent) === 'top');
  return { ...row, component: outermost ? 'Layout' : 'ParentView' };
}
