import { expect, test } from '@jest/globals';
import { createConsoleStore, settingsSlice, userSlice } from '.';

test('the store starts with the specified keys and defaults', () => {
  const { settings, app, api, permission, tagsView } = createConsoleStore().getState();
  expect(settings).toMatchObject({
    theme: '#008cff',
    showSettings: false,
    tagsView: true,
    fixedHeader: true,
    sidebarLogo: true,
    uniqueOpened: true,
    showFooter: true,
    toggleSearch: false,
  });
  expect(app).toEqual({
    size: 'small',
    sidebar: { opened: true, withoutAnimation: false },
    topMenu: [],
    topMenuDefault: '1',
    device: 'desktop',
    isReconnecting: false,
  });
  expect(Object.keys(api)).toHaveLength(10);
  expect({ ...permission, ...tagsView }).toMatchObject({
    routes: [],
    addRoutes: [],
    sidebarRoutes: [],
    visitedViews: [],
    cachedViews: [],
  });
});

test('a setting changes only if it exists, and only to a value of its type', () => {
  const before = settingsSlice.getInitialState();
  const after = settingsSlice.reducer(
    before,
    settingsSlice.actions.changed({ tagsView: false, unknown: undefined, toString: 1, fixedHeader: 'no' }),
  );
  expect(after).toStrictEqual({ ...before, tagsView: false });
});

test('the menu is awaited from sign-in until it arrives; a user without roles is no administrator', () => {
  const { dispatch, getState } = createConsoleStore();
  dispatch(userSlice.actions.signedIn('token'));
  expect(getState().user).toMatchObject({ token: 'token', loadMenus: true });
  dispatch(userSlice.actions.loaded({ user: { login: 'li', roleNames: [] }, roles: [], permissions: [] }));
  expect(getState().user).toMatchObject({
    roles: ['ROLE_SYSTEM_DEFAULT'],
    loadMenus: false,
    loginNumber: 'li',
  });
  dispatch(userSlice.actions.signedOut());
  expect(getState().user).toMatchObject({ token: null, roles: [] });
});
