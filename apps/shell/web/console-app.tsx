import type { ReactNode } from 'react';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { Theme } from './appearance/theme';
import { FeedbackProvider } from './feedback/feedback-provider';
import { EnrolmentGate } from './layout/enrolment-gate';
import { Layout } from './layout/layout';
import { store } from './session/store';

export function ConsoleApp(): ReactNode {
  return (
    <Provider store={store}>
      <BrowserRouter useTransitions={false}>
        <Theme>
          <FeedbackProvider>
            <EnrolmentGate>
              <Layout />
            </EnrolmentGate>
          </FeedbackProvider>
        </Theme>
      </BrowserRouter>
    </Provider>
  );
}
