import { onCredentialsChange, readCredentials } from '@qmc/shared/credentials';
import type { Credentials } from '@qmc/shared/credentials';
import { createHttpClient } from '@qmc/shared/http';
import type { HttpClient, HttpRequest, Notice } from '@qmc/shared/http';
import { appSlice, createConsoleStore } from '@qmc/shared/store';
import type { ConsoleState, ConsoleStore } from '@qmc/shared/store';
import { shallowEqual } from 'react-redux';
import { takeFirstReply } from './first-replies';
import { watchServer } from './reconnect';

type Listener = (notice: Notice, request: HttpRequest) => void;

let listener: Listener | undefined;

/** Hands each failed call to the one place that shows it. Until then, callers see only the rejection. */
export function onNotice(next: Listener | undefined): void {
  listener = next;
}

let credentials: Credentials | undefined;

/** Follows a new sign-in in another window only if it is the same user's: this page must not act as another. */
export function pageCredentials(): Credentials | undefined {
  const stored = readCredentials();
  if (stored && (!credentials || stored.userId === credentials.userId)) credentials = stored;
  return credentials;
}

/** Resolves once this page has another token than `refused`, from a sign-in here or in another window. */
export function nextSignIn(refused = pageCredentials()?.token): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (pageCredentials()?.token === refused) return;
      stop();
      resolve();
    };
    const stop = onCredentialsChange(check);
    check();
  });
}

const PROBE = { method: 'GET', path: '/healthz', background: true, timeout: 3000 } as const;

const awaitServer = watchServer(
  () => http(PROBE).then(Boolean, () => false),
  (isAway) => void store.dispatch(appSlice.actions.reconnecting(isAway)),
);

const client = createHttpClient({
  awaitServer,
  credentials: pageCredentials,
  notify: (notice, request) => listener?.(notice, request),
});

export const http: HttpClient = (request) => takeFirstReply(request) ?? client(request);

/** For a call whose failure is shown only if it stops all work. Resolves with the reply's `data`. */
export async function callInBackground<Data>(request: HttpRequest): Promise<Data> {
  return ((await http({ ...request, background: true })) as { data: Data }).data;
}

export const store: ConsoleStore = createConsoleStore((request) =>
  http({ ...request, page: location.pathname }),
);

/** Calls back whenever a part of the state changes. */
export function onChange<Part>(select: (state: ConsoleState) => Part, changed: (part: Part) => void): void {
  let last = select(store.getState());
  store.subscribe(() => {
    const part = select(store.getState());
    if (!shallowEqual(part, last)) changed((last = part));
  });
}

/** Whether a script that has just failed is worth asking for again, and was no release's fault. */
export async function serverWasAway(): Promise<boolean> {
  return (await awaitServer()) === 'back';
}
