import type { ReactNode } from 'react';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { Theme } from './appearance/theme';
import { FeedbackProvider } from './feedback/feedback-provider';
import { Layout } from './layout/layout';
import { store } from './session/store';

export function ConsoleApp(): ReactNode {
  return (
    <Provider store={store}>
      <BrowserRouter useTransitions={false}>
        <Theme>
          <FeedbackProvider>
            <Layout />
          </FeedbackProvider>
        </Theme>
      </BrowserRouter>
    </Provider>
  );
}
