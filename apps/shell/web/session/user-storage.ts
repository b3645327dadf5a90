// What the browser keeps for one user. It waits through an expiry, but nobody else ever gets it.
import { dropDrafts } from '@qmc/shared/drafts';
import { appSlice, tagsViewSlice } from '@qmc/shared/store';
import type { ConsoleState, Tab } from '@qmc/shared/store';
import { DASHBOARD_PATH } from '../../contract/paths';
import { tabAt } from '../routing/tabs';
import { readStored, writeStored } from './browser-storage';
import { onChange, store } from './store';

const OWNER = 'qmc.owner';
const TABS = 'qmc.tabs';
export const VISITS = 'qmc.visits';

type KeptTab = Pick<Tab, 'fullPath' | 'title'>;

let keeping = false;

export function keep(storage: Storage, key: string, value: object | string): void {
  if (keeping) writeStored(storage, key, value);
}

/** Keeps a part of the state now, and again whenever it changes. */
function mirror(storage: Storage, key: string, select: (state: ConsoleState) => object | string): void {
  keep(storage, key, select(store.getState()));
  onChange(select, (value) => keep(storage, key, value));
}

function forgetInBrowser(): void {
  dropDrafts(() => true);
  for (const key of [OWNER, VISITS, 'topMenu', 'topMenuDefault', 'loginUserRoleName'])
    localStorage.removeItem(key);
}

/** Each window has tabs of its own. */
export function forgetInWindow(): void {
  keeping = false;
  for (const key of [OWNER, TABS, 'loginNumber']) sessionStorage.removeItem(key);
}

export function forgetUserStorage(): void {
  forgetInWindow();
  forgetInBrowser();
}

function keepTabs(tabs: readonly Tab[]): void {
  const kept = tabs.map(({ fullPath, title }) => ({ fullPath, title }));
  keep(sessionStorage, TABS, kept);
}

function keptTabs(): KeptTab[] {
  const stored: unknown[] = Object.values(readStored(sessionStorage, TABS) ?? []);
  return stored.flatMap((each) => {
    const { fullPath, title } = (each ?? {}) as Record<string, unknown>;
    return typeof fullPath === 'string'
      ? [{ fullPath, title: typeof title === 'string' ? title : undefined }]
      : [];
  });
}

function restore(userId: string): void {
  if (!isOwner(userId)) forgetInBrowser();
  if (sessionStorage.getItem(OWNER) !== userId) {
    // The login page has led back to where the last user was, search terms and all.
    if (keptTabs().some(({ fullPath }) => fullPath === location.pathname + location.search))
      history.replaceState(null, '', DASHBOARD_PATH);
    forgetInWindow();
  }
  const { permission, app } = store.getState();
  const top = app.topMenu.find(({ cbId }) => cbId === localStorage.getItem('topMenuDefault'));
  if (top) store.dispatch(appSlice.actions.topMenuChosen(top.cbId));
  const tabs = keptTabs().flatMap(({ fullPath, title }) => {
    const tab = tabAt(permission, fullPath);
    return tab ? [{ ...tab, title }] : [];
  });
  store.dispatch(tagsViewSlice.actions.listed(tabs));
}

/** Call once the user and the menu are known, before anything is drawn. */
export function keepUserStorage(userId: string): void {
  restore(userId);
  keeping = true;
  for (const storage of [localStorage, sessionStorage]) keep(storage, OWNER, userId);
  mirror(sessionStorage, 'loginNumber', ({ user }) => user.loginNumber);
  mirror(localStorage, 'loginUserRoleName', ({ user }) => user.loginUserRoleName);
  mirror(localStorage, 'topMenu', ({ app }) => app.topMenu);
  onChange(
    ({ app }) => app.topMenuDefault,
    (cbId) => keep(localStorage, 'topMenuDefault', cbId),
  );
  onChange(({ tagsView }) => tagsView.visitedViews, keepTabs);
}

/** False once this user has signed out, in any window. */
export function isOwner(userId: string): boolean {
  return localStorage.getItem(OWNER) === userId;
}
