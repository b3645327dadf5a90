import { tellCredentialsChange } from '@qmc/shared/credentials';
import { refetchAll } from '@qmc/shared/store';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import '../login/login.css';
import { SignInSteps } from '../login/sign-in-steps';
import { fetchSite } from '../login/use-site';
import { tryRefreshConsole } from '../session/console-data';
import './sign-in-here.css';
import { signInAgain } from '../session/sign-out';
import { store } from '../session/store';

function goOn(): void {
  tellCredentialsChange();
  store.dispatch(refetchAll());
  void tryRefreshConsole();
}

/** The login page's forms, for a dialog over a page whose work must stay. */
export async function signInHere(): Promise<ReactNode> {
  const site = await fetchSite();
  return (
    <div className="login here">
      <SignInSteps site={site} login={store.getState().user.loginNumber} onDone={goOn}>
        {/* In another window, so that this one keeps its work. It goes on when that one has signed in. */}
        <nav>
          {site.providers.map(({ label, path }) => (
            <a key={path} href={path} target="_blank" rel="noreferrer">
              {label}
            </a>
          ))}
        </nav>
      </SignInSteps>
      <Button type="link" onClick={() => signInAgain('expired')}>
        换一个账号
      </Button>
    </div>
  );
}
