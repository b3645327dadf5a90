import { store } from '../session/store';

const QUIET_MS = 400;

function isAsking(): boolean {
  return Object.values(store.getState().calls.queries).some((query) => String(query?.status) === 'pending');
}

/** Resolves once screens have had their data and the time to draw it, which is where most crashes happen. */
export async function callsSettled(): Promise<void> {
  for (let quiet = 0; quiet < 2; quiet = isAsking() ? 0 : quiet + 1)
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
}
