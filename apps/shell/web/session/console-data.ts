import { appSlice, permissionSlice, settingsSlice, userSlice } from '@qmc/shared/store';
import type { ConsoleData } from '../../contract';
import { API_PATHS } from '../../contract/paths';
import { assignReleases } from '../releases/assigned-releases';
import { buildRoutes } from '../routing/build-routes';
import { callInBackground, store } from './store';

let known: ConsoleData | undefined;
let asked = 0;
let answered = 0;

function changed(data: ConsoleData, ...keys: (keyof ConsoleData)[]): boolean {
  return keys.some((key) => JSON.stringify(data[key]) !== JSON.stringify(known?.[key]));
}

/** Fetches the user, menu and releases, and stores what has changed. Rejects with an `ErrorBody`. */
export async function refreshConsole(): Promise<ConsoleData> {
  const turn = (asked += 1);
  const data = await callInBackground<ConsoleData>({ method: 'GET', path: API_PATHS.console, reads: true });
  // A slow answer must not undo a later one.
  if (known && turn < answered) return known;
  answered = turn;
  if (changed(data, 'releases')) assignReleases(data.releases);
  if (changed(data, 'topMenus', 'forbiddenPaths', 'permissions')) {
    store.dispatch(permissionSlice.actions.routesBuilt(buildRoutes(data)));
    store.dispatch(
      appSlice.actions.topMenuLoaded(data.topMenus.map(({ cbId, cbName }) => ({ cbId, cbName }))),
    );
  }
  if (changed(data, 'user', 'roles', 'permissions')) store.dispatch(userSlice.actions.loaded(data));
  store.dispatch(userSlice.actions.notificationsCounted(data.unreadNotifications));
  store.dispatch(userSlice.actions.enrolmentChecked(data.mustEnrol));
  store.dispatch(settingsSlice.actions.changed(data.site));
  return (known = data);
}

/** For a caller that carries on with what is known if the server does not answer. */
export async function tryRefreshConsole(): Promise<void> {
  await refreshConsole().catch(() => undefined);
}
