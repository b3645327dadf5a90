import type { Permission } from '@qmc/contract';
import { route, writeRoute } from '@qmc/server-kit';
import type { MenuPageDefault, Route } from '@qmc/server-kit';
import { loadSettings, SETTING_PERMISSIONS, updateSettings } from '../../contract/settings';
import { changeSettings, readSettings } from './change-settings';
import { logoAddress, logoRoutes } from './logo';

export const settings: { routes: Route[]; permissions: Permission[]; pages: MenuPageDefault[] } = {
  routes: [
    route(loadSettings, async (_input, call) => ({
      settings: await readSettings(call),
      logo: await logoAddress(call),
    })),
    writeRoute(updateSettings, (context, { changes, seen }) => changeSettings(context, changes, seen)),
    ...logoRoutes,
  ],
  permissions: Object.values(SETTING_PERMISSIONS),
  pages: [
    {
      name: '系统设置',
      icon: 'settings',
      url: '/setting',
      screen: 'Settings',
      permission: SETTING_PERMISSIONS.view.code,
    },
  ],
};
