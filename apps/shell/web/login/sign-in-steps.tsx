import { keepCredentials } from '@qmc/shared/credentials';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { SignedIn, Site } from '../../contract';
import { NewPasswordForm } from './new-password-form';
import { SecondStepForm } from './second-step-form';
import { SignInForm } from './sign-in-form';

type Stage = { login: string } & (
  | { ask: 'password'; reason?: string }
  | { ask: 'second-factor' }
  | { ask: 'new-password'; signedIn: SignedIn }
);

interface Props {
  site: Site;
  login?: string;
  reason?: string;
  /** After the password's form. */
  children?: ReactNode;
  onDone: () => void;
}

export function SignInSteps({ site, login = '', reason, children, onDone }: Props): ReactNode {
  const [step, setStep] = useState<Stage>(
    location.search.endsWith('&sso=code')
      ? { ask: 'second-factor', login }
      : { ask: 'password', login, reason },
  );
  const onSignedIn = (signedIn: SignedIn, login: string): void => {
    keepCredentials(signedIn);
    if (signedIn.mustChangePassword) setStep({ ask: 'new-password', login, signedIn });
    else onDone();
  };
  return (
    <>
      {step.ask === 'password' && (
        <SignInForm
          login={step.login}
          reason={step.reason}
          allowRemember={site.allowRemember}
          onSignedIn={onSignedIn}
          onSecondStep={(login) => setStep({ ask: 'second-factor', login })}
        />
      )}
      {step.ask === 'password' && children}
      {step.ask === 'second-factor' && (
        <SecondStepForm
          onSignedIn={(signedIn) => onSignedIn(signedIn, step.login)}
          onBack={(why) => setStep({ ask: 'password', login: step.login, reason: why })}
        />
      )}
      {step.ask === 'new-password' && (
        <NewPasswordForm login={step.login} signedIn={step.signedIn} rules={site} onChanged={onDone} />
      )}
    </>
  );
}
