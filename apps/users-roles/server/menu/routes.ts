import { declaredBy, route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import {
  addMenuEntry,
  deleteMenuEntry,
  moveMenuEntry,
  restoreMenuDefaults,
  selectMenu,
  updateMenuEntry,
} from '../../contract';
import { permissionGroups } from '../role/permission-groups';
import { addEntry, deleteEntry, moveEntry, restoreDefaults, updateEntry } from './edit';
import { inMenuOrder, loadMenu } from '../menu-tree';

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
  route(addMenuEntry, (values, call) => call.write((context) => addEntry(context, values))),
  route(updateMenuEntry, (update, call) => call.write((context) => updateEntry(context, update))),
  route(moveMenuEntry, async (move, call) => {
    await call.write((context) => moveEntry(context, move));
    return null;
  }),
  route(deleteMenuEntry, async ({ id }, call) => {
    await call.write((context) => deleteEntry(context, id));
    return null;
  }),
  route(restoreMenuDefaults, (_input, call) => call.write(restoreDefaults)),
];
