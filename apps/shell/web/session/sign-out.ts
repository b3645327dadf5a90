import { isErrorBody } from '@qmc/contract';
import { writeCookie } from '@qmc/shared/cookies';
import { forgetCredentials } from '@qmc/shared/credentials';
import { API_PATHS, LOGIN_PATH, loginAddress } from '../../contract/paths';
import { POINT_COOKIE } from '../page';
import { allowUnload } from './unload-guard';
import { http, pageCredentials } from './store';

function leaveFor(address: string): void {
  forgetCredentials(pageCredentials());
  allowUnload();
  location.replace(address);
}

/** Goes to the login page, which leads back to the present address. */
export function signInAgain({ expired }: { expired: boolean }): void {
  if (expired) writeCookie(POINT_COOKIE, '401');
  leaveFor(loginAddress(location.pathname + location.search + location.hash));
}

/** Rejects, and stays signed in, if the server cannot be told: the session would otherwise live on unseen. */
export async function signOut(): Promise<void> {
  await http({ method: 'POST', path: API_PATHS.signOut, handles: [401] }).catch((error: unknown) => {
    if (!isErrorBody(error) || error.code !== 401) throw error;
  });
  leaveFor(LOGIN_PATH);
}
