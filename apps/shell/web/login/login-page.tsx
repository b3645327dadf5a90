import { useState } from 'react';
import type { ReactNode } from 'react';
import { landingAddress } from '../../contract/paths';
import logo from '../logo.svg';
import { PLATFORM_TITLE } from '../page';
import { NewPasswordForm } from './new-password-form';
import { SignInForm } from './sign-in-form';

function enter(): void {
  const address = landingAddress(new URLSearchParams(location.search).get('redirect'));
  // The server never sees a fragment, so its redirect leaves it on this page's address.
  location.replace(address.includes('#') ? address : address + location.hash);
}

export function LoginPage({ reason }: { reason?: string }): ReactNode {
  const [firstLogin, setFirstLogin] = useState<{ login: string; token: string }>();
  return (
    <main className="login">
      <div className="card">
        <h1>
          <img src={logo} alt="" width={36} height={36} />
          {PLATFORM_TITLE}
        </h1>
        {firstLogin ? (
          <NewPasswordForm {...firstLogin} onChanged={enter} />
        ) : (
          <SignInForm
            reason={reason}
            onSignedIn={({ token, mustChangePassword }, login) => {
              if (mustChangePassword) setFirstLogin({ login, token });
              else enter();
            }}
          />
        )}
      </div>
    </main>
  );
}
