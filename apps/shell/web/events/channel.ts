import { EVENTS_PATH, isErrorBody, SOCKET_PROTOCOL } from '@qmc/contract';
import { EXPIRED } from '@qmc/shared/http';
import { refetchResources } from '@qmc/shared/store';
import { ADDRESSES } from '../session/addresses';
import { refreshConsole } from '../session/console-data';
import { dropFirstReplies } from '../session/first-replies';
import { callInBackground, nextSignIn, pageCredentials, store } from '../session/store';

type Versions = Record<string, number>;

const POLL_MS = 5000;
const POLLS_BETWEEN_SOCKETS = 12;
// A proxy that does not know WebSockets may hold one open and pass nothing.
const FIRST_WORD_MS = 5000;
const SILENCE_MS = 60_000;

/** Resolves when the socket has closed or fallen silent, with whether it ever worked. */
function listenOnSocket(hear: (versions: Versions) => void): Promise<boolean> {
  const socket = new WebSocket(ADDRESSES.socketApi, [SOCKET_PROTOCOL, pageCredentials()?.token ?? 'none']);
  return new Promise((resolve) => {
    let worked = false;
    const end = (): void => {
      clearTimeout(timer);
      socket.close();
      resolve(worked);
    };
    let timer = setTimeout(end, FIRST_WORD_MS);
    socket.onclose = end;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      worked = true;
      clearTimeout(timer);
      timer = setTimeout(end, SILENCE_MS);
      hear(JSON.parse(data) as Versions);
    };
  });
}

async function poll(hear: (versions: Versions) => void): Promise<void> {
  const token = pageCredentials()?.token;
  // Nobody is interrupted while typing: their next action will tell them of an expiry.
  const handles = store.getState().tagsView.unsavedViews.length > 0 ? EXPIRED : [];
  const signal = AbortSignal.timeout(SILENCE_MS);
  try {
    hear(await callInBackground({ method: 'GET', path: EVENTS_PATH, reads: true, handles, signal }));
  } catch (error) {
    if (isErrorBody(error) && EXPIRED.includes(error.code)) await nextSignIn(token);
  }
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** Keeps the page up to date for as long as it lives: by WebSocket, or by polling where that is blocked. */
export async function followEvents(atStart: Versions): Promise<never> {
  let known = atStart;
  const hear = (versions: Versions): void => {
    const before = known;
    const changed = Object.keys(versions).filter((topic) => versions[topic] !== before[topic]);
    if (changed.length === 0) return;
    known = versions;
    dropFirstReplies();
    store.dispatch(refetchResources(changed));
    // If this fails, the same news counts as new next time.
    if (changed.some((topic) => ['session', 'notification'].includes(topic)))
      refreshConsole().catch(() => (known = before));
  };
  // Where a socket has ever worked, a failure is a restart and no proxy, so it is tried again soon.
  let worked = false;
  for (;;) {
    if (await listenOnSocket(hear).catch(() => false)) worked = true;
    for (let polls = worked ? 1 : POLLS_BETWEEN_SOCKETS; polls > 0; polls -= 1) await poll(hear);
  }
}
