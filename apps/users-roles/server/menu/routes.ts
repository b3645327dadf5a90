import { declaredBy, route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  addMenuEntry,
  deleteMenuEntry,
  moveMenuEntry,
  restoreMenuDefaults,
  selectMenu,
  updateMenuEntry,
} from '../../contract';
import { inMenuOrder, loadMenu } from '../menu-tree';
import { permissionGroups } from '../role/permission-groups';
import { addEntry, deleteEntry, moveEntry, restoreDefaults, updateEntry } from './edit';

export const menuRoutes: Route[] = [
  route(selectMenu, async (_input, call) => ({
    entries: inMenuOrder(await loadMenu(call)),
    groups: await permissionGroups(call),
    screens: call.catalog.modules.flatMap((module) =>
      declaredBy(module, 'menus').flatMap(({ pages }) =>
        pages.map((page) => ({ ...page, component: `${module.name}/${page.screen}` })),
      ),
    ),
  })),
  writeRoute(addMenuEntry, addEntry),
  writeRoute(updateMenuEntry, updateEntry),
  writeRoute(moveMenuEntry, moveEntry),
  writeRoute(deleteMenuEntry, (context, { id }) => deleteEntry(context, id)),
  writeRoute(restoreMenuDefaults, restoreDefaults),
];
