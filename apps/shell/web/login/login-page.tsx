import { onCredentialsChange, readCredentials } from '@qmc/shared/credentials';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { landingAddress } from '../../contract/paths';
import { Footer } from '../footer/footer';
import { logoOf } from '../page';
import { SignInSteps } from './sign-in-steps';
import { DEFAULT_SITE, useSite } from './use-site';

function enter(): void {
  const address = landingAddress(new URLSearchParams(location.search).get('redirect'));
  // The server never sees a fragment, so its redirect leaves it on this page's address.
  location.replace(address.includes('#') ? address : address + location.hash);
}

export function LoginPage({ reason }: { reason?: string }): ReactNode {
  const known = useSite();
  const site = known ?? DEFAULT_SITE;
  // Another window has signed in, and the server will lead this one on too.
  useEffect(
    () =>
      onCredentialsChange(() => {
        if (readCredentials()) location.reload();
      }),
    [],
  );

  return (
    <div className="login">
      <main className="card">
        <h1 style={known ? undefined : { visibility: 'hidden' }}>
          <img src={logoOf(site)} alt="" height={36} />
          {site.title}
        </h1>
        <SignInSteps site={site} reason={reason} onDone={enter}>
          <nav>
            {site.providers.map(({ label, path }) => (
              <a key={path} href={path + location.search}>
                {label}
              </a>
            ))}
          </nav>
        </SignInSteps>
      </main>
      {known && <Footer site={known} />}
    </div>
  );
}
