import { isErrorBody } from '@qmc/contract';
import { adoptCookieCredentials } from '@qmc/shared/credentials';
import { userSlice } from '@qmc/shared/store';
import { createRoot } from 'react-dom/client';
import { ConsoleApp } from './console-app';
import { StartFailed } from './errors/start-failed';
import { rootElement } from './page';
import './page.css';
import { refreshConsole } from './session/console-data';
import { signInAgain } from './session/sign-out';
import { pageCredentials, store } from './session/store';
import { guardUnload } from './session/unload-guard';

async function start(token: string): Promise<void> {
  store.dispatch(userSlice.actions.signedIn(token));
  try {
    await refreshConsole();
  } catch (error) {
    if (!isErrorBody(error)) throw error;
    if (error.code === 401 || error.code === 400) signInAgain({ expired: true });
    else createRoot(rootElement()).render(<StartFailed cause={error.msg} />);
    return;
  }
  guardUnload();
  createRoot(rootElement()).render(<ConsoleApp />);
}

adoptCookieCredentials();
const credentials = pageCredentials();
if (credentials) void start(credentials.token);
else signInAgain({ expired: false });
