import { keepCredentials, onCredentialsChange, readCredentials } from '@qmc/shared/credentials';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { SignedIn } from '../../contract';
import { landingAddress } from '../../contract/paths';
import { Footer } from '../footer/footer';
import { logoOf } from '../page';
import { NewPasswordForm } from './new-password-form';
import { SecondStepForm } from './second-step-form';
import { SignInForm } from './sign-in-form';
import { DEFAULT_SITE, useSite } from './use-site';

type Step = { login: string } & (
  | { ask: 'password'; reason?: string }
  | { ask: 'second-factor' }
  | { ask: 'new-password'; signedIn: SignedIn }
);

function enter(): void {
  const address = landingAddress(new URLSearchParams(location.search).get('redirect'));
  // The server never sees a fragment, so its redirect leaves it on this page's address.
  location.replace(address.includes('#') ? address : address + location.hash);
}

export function LoginPage({ reason }: { reason?: string }): ReactNode {
  const [step, setStep] = useState<Step>({ ask: 'password', login: '', reason });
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

  const onSignedIn = (signedIn: SignedIn, login: string): void => {
    keepCredentials(signedIn);
    if (signedIn.mustChangePassword) setStep({ ask: 'new-password', login, signedIn });
    else enter();
  };
  return (
    <div className="login">
      <main className="card">
        <h1 style={known ? undefined : { visibility: 'hidden' }}>
          <img src={logoOf(site)} alt="" height={36} />
          {site.title}
        </h1>
        {step.ask === 'password' && (
          <SignInForm
            login={step.login}
            reason={step.reason}
            allowRemember={site.allowRemember}
            onSignedIn={onSignedIn}
            onSecondStep={(login) => setStep({ ask: 'second-factor', login })}
          />
        )}
        {step.ask === 'second-factor' && (
          <SecondStepForm
            onSignedIn={(signedIn) => onSignedIn(signedIn, step.login)}
            onBack={(why) => setStep({ ask: 'password', login: step.login, reason: why })}
          />
        )}
        {step.ask === 'new-password' && (
          <NewPasswordForm login={step.login} signedIn={step.signedIn} rules={site} onChanged={enter} />
        )}
      </main>
      {known && <Footer site={known} />}
    </div>
  );
}
