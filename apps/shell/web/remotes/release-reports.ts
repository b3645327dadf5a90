import type { InputOf } from '@qmc/contract';
import { EXPIRED } from '@qmc/shared/http';
import type { reportReleaseFailure, reportReleaseUse, RunnableRelease } from '../../contract';
import { API_PATHS, MAX_FAILURE_MESSAGE } from '../../contract/paths';
import { logFault } from '../errors/report-errors';
import { callInBackground } from '../session/store';
import type { Fault } from '../releases/screen-failure';

// Well inside the time for which the server counts a user.
const REPEAT_MS = 5 * 60_000;
// A switch ends one use and begins another, and is reported as one change.
const GATHER_MS = 500;

const PROBE_MS = 3000;

const inUse: RunnableRelease[] = [];
const lastSent = new Map<string, { versions: string; at: number }>();

/** Never retried: a report that the network held up would blame a release for the network. */
function send(path: string, data: InputOf<typeof reportReleaseUse | typeof reportReleaseFailure>): void {
  callInBackground({ method: 'POST', path, data, handles: EXPIRED }).catch(() => undefined);
}

function reportUse(remote: string): void {
  const versions = [
    ...new Set(inUse.filter((each) => each.remote === remote).map(({ version }) => version)),
  ].sort();
  const last = lastSent.get(remote);
  const isNews = last?.versions !== versions.join() || Math.abs(Date.now() - last.at) > REPEAT_MS / 2;
  if (versions.length === 0 || !isNews) return;
  lastSent.set(remote, { versions: versions.join(), at: Date.now() });
  send(API_PATHS.releaseUse, { remote, versions });
}

/** Tells the server that this page runs a release, until the returned function is called. */
export function trackUse(release: RunnableRelease): () => void {
  const report = (): void => reportUse(release.remote);
  inUse.push(release);
  setTimeout(report, GATHER_MS);
  const timer = setInterval(report, REPEAT_MS);
  return () => {
    clearInterval(timer);
    inUse.splice(inUse.indexOf(release), 1);
    setTimeout(report, GATHER_MS);
  };
}

/** Puts a fault into the exception log, and resolves with its id there. */
export function logScreenFault(remote: string, { release, failure }: Fault): Promise<string | undefined> {
  const error =
    failure.kind === 'crashed' || failure.cause instanceof Error ? failure.cause : failure.message;
  return logFault(error, { remote, release: release?.version });
}

/** Tells the release centre of a fault that is the release's own. */
export function reportFault(screen: string, { release, failure, late }: Fault, wayBack?: string): void {
  const { kind, cause } = failure;
  if (!release || (kind !== 'files' && kind !== 'timeout' && kind !== 'crashed')) return;
  const message = (cause instanceof Error ? cause.toString() : failure.message)
    .replaceAll('\0', '')
    .slice(0, MAX_FAILURE_MESSAGE);
  send(API_PATHS.releaseFailure, {
    remote: release.remote,
    version: release.version,
    screen,
    kind,
    message,
    [late ? 'offered' : 'recoveredOn']: wayBack,
  });
}

/** The fallback may have come from memory, or not been tried, so it counts only if its files can be fetched right now. */
export async function reportWithFallback(
  screen: string,
  fault: Fault,
  fallback?: RunnableRelease,
): Promise<void> {
  const probe = { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PROBE_MS) } as const;
  const works =
    fault.failure.kind === 'crashed' ||
    (fallback && (await fetch(fallback.entry, probe).catch(() => undefined))?.ok);
  reportFault(screen, fault, works ? fallback?.version : undefined);
}
