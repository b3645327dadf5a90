import { defineOperation, fieldSchema, idSchema, integerBetween, versionSchema } from '@qmc/contract';
import type { Field, Operation } from '@qmc/contract';
import * as z from 'zod/mini';
import { permissionGroupSchema } from './permissions';

export const VIEW_MENU = 'menu:view';
export const CHANGE_MENU = 'menu:update';

export const MENU_KINDS = { top: '顶部菜单', group: '分组', page: '页面', link: '外部链接' };
export type MenuKind = keyof typeof MENU_KINDS;

export const MENU_FIELDS = {
  name: { type: 'text', label: '名称', max: 20, required: true },
  icon: { type: 'key', label: '图标' },
  url: { type: 'text', label: '地址', max: 300 },
  component: { type: 'text', label: '界面', max: 130 },
  permission: { type: 'text', label: '所需权限', max: 64 },
  activeMenu: { type: 'text', label: '高亮的菜单', max: 300 },
} as const satisfies Record<string, Field>;

export const MENU_FLAGS = {
  hidden: '不在侧边栏显示',
  alwaysShow: '只有一个页面时也显示分组',
  noCache: '离开时不保留页面状态',
  affix: '页签固定，不能关闭',
};
export type MenuFlag = keyof typeof MENU_FLAGS;

const kind = z.enum(['top', 'group', 'page', 'link']);
const text = z.nullable(z.string());
const flags = { hidden: z.boolean(), alwaysShow: z.boolean(), noCache: z.boolean(), affix: z.boolean() };

const entrySchema = z.object({
  id: z.string(),
  version: z.int(),
  kind,
  parentId: text,
  name: z.string(),
  icon: text,
  url: z.string(),
  /** The url joined to those of the groups above. */
  path: z.string(),
  component: text,
  permission: text,
  activeMenu: text,
  ...flags,
});
export type MenuEntry = z.output<typeof entrySchema>;

const name = fieldSchema(MENU_FIELDS.name);
const settable = z.partial(
  z.strictObject({
    parentId: z.nullable(idSchema),
    name,
    icon: fieldSchema(MENU_FIELDS.icon),
    url: fieldSchema(MENU_FIELDS.url),
    component: fieldSchema(MENU_FIELDS.component),
    permission: fieldSchema(MENU_FIELDS.permission),
    activeMenu: fieldSchema(MENU_FIELDS.activeMenu),
    ...flags,
  }),
);
export type MenuValues = z.output<typeof settable>;

function verb(path: string, summary: string, permission = CHANGE_MENU): Omit<Operation, 'input' | 'output'> {
  return {
    method: 'POST',
    path: `/api/systemManage/menu/${path}`,
    summary,
    access: { permission },
    resource: 'menu',
  };
}

export const selectMenu = defineOperation({
  ...verb('selectList', '按显示顺序排列的整个菜单，以及页面可选的画面和权限', VIEW_MENU),
  output: z.object({
    entries: z.array(entrySchema),
    groups: z.array(permissionGroupSchema),
    /** What each domain suggests for its screens. The live releases say which screens exist. */
    screens: z.array(z.object({ component: z.string(), name: z.string(), permission: z.string() })),
  }),
});
export type MenuData = z.output<typeof selectMenu.output>;

export const addMenuEntry = defineOperation({
  ...verb('add', '新增菜单项，排在同级的最后'),
  input: z.extend(settable, { kind, name }),
  output: entrySchema,
});

export const updateMenuEntry = defineOperation({
  ...verb('update', '修改指定的字段；版本已过时则返回 409'),
  input: z.extend(settable, { id: idSchema, version: versionSchema }),
  output: entrySchema,
});

export const moveMenuEntry = defineOperation({
  ...verb('move', '把菜单项移到某个上级之下的指定位置'),
  input: z.strictObject({ id: idSchema, parentId: z.nullable(idSchema), index: integerBetween(0, 9999) }),
});

export const deleteMenuEntry = defineOperation({
  ...verb('delete', '删除没有下级的菜单项'),
  input: z.strictObject({ id: idSchema }),
});

export const restoreMenuDefaults = defineOperation({
  ...verb('restoreDefaults', '找回被删除的默认菜单项'),
  output: z.object({ count: z.int() }),
});
