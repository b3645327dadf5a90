import { readCookie, writeCookie } from '@qmc/shared/cookies';
import { appSlice, settingsSlice, SIZES } from '@qmc/shared/store';
import type { ConsoleState, SettingsState } from '@qmc/shared/store';
import { readStored, writeStored } from '../session/browser-storage';
import { onChange, store } from '../session/store';
import { isColour } from './colours';

const COOKIE_DAYS = 365;
const MOBILE_BELOW_PX = 992;
const LAYOUT_KEYS = [
  'darkMode',
  'tagsView',
  'fixedHeader',
  'sidebarLogo',
  'uniqueOpened',
  'showFooter',
] as const;

function layoutOf(settings: Partial<SettingsState>): Partial<SettingsState> {
  return Object.fromEntries(LAYOUT_KEYS.map((key) => [key, settings[key]]));
}

function fitDevice(): void {
  const device = innerWidth < MOBILE_BELOW_PX ? 'mobile' : 'desktop';
  store.dispatch(
    appSlice.actions.deviceChanged({ device, sidebarOnDesktop: readCookie('sidebarStatus') !== '0' }),
  );
}

function fitDeviceIfChanged(): void {
  if (!document.hidden && innerWidth < MOBILE_BELOW_PX !== (store.getState().app.device === 'mobile'))
    fitDevice();
}

/** While `select` gives false, the cookie stays as it is. */
function keepInCookie(name: string, select: (state: ConsoleState) => string | false): void {
  onChange(select, (value) => {
    if (value) writeCookie(name, value, COOKIE_DAYS);
  });
}

function paintPage(): void {
  document.documentElement.dataset.theme = store.getState().settings.darkMode ? 'dark' : 'light';
}

/** Restores how this browser's console looks, and keeps each change. None of it belongs to one user. */
export function keepPreferences(): void {
  const theme = readCookie('theme') ?? '';
  const size = SIZES.find((each) => each === readCookie('size'));
  store.dispatch(
    settingsSlice.actions.changed({
      ...layoutOf(readStored(localStorage, 'settings') ?? {}),
      ...(isColour(theme) && { theme }),
    }),
  );
  if (size) store.dispatch(appSlice.actions.sizeChosen(size));
  fitDevice();
  paintPage();

  addEventListener('resize', fitDeviceIfChanged);
  document.addEventListener('visibilitychange', fitDeviceIfChanged);
  onChange(({ settings }) => settings.darkMode, paintPage);
  onChange(
    ({ settings }) => layoutOf(settings),
    (layout) => writeStored(localStorage, 'settings', layout),
  );
  keepInCookie('theme', ({ settings }) => settings.theme);
  keepInCookie('size', ({ app }) => app.size);
  keepInCookie('sidebarStatus', ({ app }) => app.device === 'desktop' && (app.sidebar.opened ? '1' : '0'));
}
