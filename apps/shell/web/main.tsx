import { SERVER_WAS_AWAY } from '@qmc/federation/runtime';
import { isErrorBody } from '@qmc/contract';
import { adoptCookieCredentials } from '@qmc/shared/credentials';
import { EXPIRED } from '@qmc/shared/http';
import { apiSlice, userSlice } from '@qmc/shared/store';
import { createRoot } from 'react-dom/client';
import type { ConsoleData } from '../contract';
import { keepPreferences } from './appearance/preferences';
import { ConsoleApp } from './console-app';
import { reportUncaughtErrors } from './errors/report-errors';
import { StartFailed } from './errors/start-failed';
import { followEvents } from './events/channel';
import { addPolyfills, isBrowserTooOld } from './old-browsers';
import { rootElement } from './page';
import { ADDRESSES } from './session/addresses';
import { refreshConsole } from './session/console-data';
import { readFirstReplies } from './session/first-replies';
import { reportPresence } from './session/presence';
import { followOtherWindows, leaveIfOusted, signInAgain } from './session/sign-out';
import { pageCredentials, serverWasAway, store } from './session/store';
import { guardUnload } from './session/unload-guard';
import { keepUserStorage } from './session/user-storage';
import './page.css';

// Nothing is routed until the menu is known, however long it takes, so no address is taken for unknown.
function show({ user, topics }: ConsoleData): void {
  if (leaveIfOusted(user.id)) return;
  keepUserStorage(user.id);
  followOtherWindows(user.id);
  guardUnload();
  reportPresence();
  history.scrollRestoration = 'manual';
  createRoot(rootElement()).render(<ConsoleApp />);
  void followEvents(topics);
}

function fail(error: unknown): void {
  if (!isErrorBody(error)) throw error;
  if (EXPIRED.includes(error.code))
    signInAgain(error.data?.reason === 'account-disabled' ? 'disabled' : 'expired');
  else createRoot(rootElement()).render(<StartFailed cause={error.msg} />);
}

function start(): void {
  addPolyfills();
  Object.assign(globalThis, { [SERVER_WAS_AWAY]: serverWasAway });
  keepPreferences();
  adoptCookieCredentials();
  const credentials = pageCredentials();
  if (credentials) {
    store.dispatch(apiSlice.actions.offered(ADDRESSES));
    store.dispatch(userSlice.actions.signedIn(credentials.token));
    reportUncaughtErrors();
    readFirstReplies();
    refreshConsole().then(show, fail);
  } else {
    signInAgain();
  }
}

if (!isBrowserTooOld()) start();
