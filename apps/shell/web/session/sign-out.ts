import { isErrorBody } from '@qmc/contract';
import { writeCookie } from '@qmc/shared/cookies';
import { forgetCredentials, onCredentialsChange, readCredentials } from '@qmc/shared/credentials';
import { userSlice } from '@qmc/shared/store';
import { API_PATHS, DASHBOARD_PATH, LOGIN_PATH, loginAddress } from '../../contract/paths';
import { POINT_COOKIE } from '../page';
import { forgetUserStorage, forgetInWindow, isOwner } from './user-storage';
import { http, onNotice, pageCredentials, store } from './store';
import { allowUnload } from './unload-guard';

function leaveFor(address: string): void {
  onNotice(undefined);
  allowUnload();
  store.dispatch(userSlice.actions.signedOut());
  location.replace(address);
}

/** Goes to the login page, which leads back to the present address. Tabs and drafts wait for this user. */
export function signInAgain(why?: 'expired' | 'disabled'): void {
  if (why) writeCookie(POINT_COOKIE, why === 'expired' ? '401' : why);
  forgetCredentials(pageCredentials());
  leaveFor(loginAddress(location.pathname + location.search + location.hash));
}

/** Rejects, and stays signed in, if the server cannot be told: the session would otherwise live on unseen. */
export async function signOut(): Promise<void> {
  await http({ method: 'POST', path: API_PATHS.signOut, handles: [401] }).catch((error: unknown) => {
    if (!isErrorBody(error) || error.code !== 401) throw error;
  });
  forgetUserStorage();
  forgetCredentials(pageCredentials());
  leaveFor(LOGIN_PATH);
}

/** Leaves, and says so, if another window has signed out or has signed in as somebody else. */
export function leaveIfOusted(userId: string): boolean {
  const now = readCredentials();
  // Without a token but still the owner, the other window has only gone to sign in again.
  if (now ? now.userId === userId : isOwner(userId)) return false;
  forgetInWindow();
  leaveFor(now ? DASHBOARD_PATH : LOGIN_PATH);
  return true;
}

export function followOtherWindows(userId: string): void {
  onCredentialsChange(() => leaveIfOusted(userId));
  // The back button may bring the page out of the browser's memory, long after its session.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && readCredentials()?.userId !== userId) location.reload();
  });
}
