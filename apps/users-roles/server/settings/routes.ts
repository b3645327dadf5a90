import { route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { loadSettings, updateSettings } from '../../contract/settings';
import { changeSettings, readSettings } from './change-settings';
import { logoAddress, logoRoutes } from './logo';

export const settingsRoutes: Route[] = [
  route(loadSettings, async (_input, call) => ({
    settings: await readSettings(call),
    logo: await logoAddress(call),
  })),
  writeRoute(updateSettings, (context, { changes, seen }) => changeSettings(context, changes, seen)),
  ...logoRoutes,
];
