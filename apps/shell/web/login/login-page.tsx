import { onCredentialsChange, readCredentials } from '@qmc/shared/credentials';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Site } from '../../contract';
import { API_PATHS, landingAddress } from '../../contract/paths';
import { Footer } from '../footer/footer';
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
  const [site, setSite] = useState<Site>();
  useEffect(() => {
    // Signing in does not need the footer, so a failure here is left unsaid.
    fetch(API_PATHS.site)
      .then(async (response) => setSite(((await response.json()) as { data: Site }).data))
      .catch(() => undefined);
    // Another window has signed in, and the server will lead this one on too.
    return onCredentialsChange(() => {
      if (readCredentials()) location.reload();
    });
  }, []);
  return (
    <div className="login">
      <main className="card">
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
      </main>
      {site && <Footer site={site} />}
    </div>
  );
}
