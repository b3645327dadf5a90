import { REMOTE_TIMEOUT_MS } from '@qmc/federation/runtime';
import type { RunnableRelease } from '../../contract';
import { renewCachedCopy, ScreenFailure } from '../releases/screen-failure';

const loading = new Map<string, Promise<void>>();
const failedBefore = new Set<string>();

function runScript({ entry, integrity, federationName }: RunnableRelease): Promise<void> {
  const script = document.createElement('script');
  // A browser queues a request behind a hung one for the same address.
  script.src = failedBefore.has(entry) ? `${entry}?retry=${Date.now()}` : entry;
  script.crossOrigin = 'anonymous';
  if (integrity) script.integrity = integrity;
  return new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => reject(new ScreenFailure('timeout')), REMOTE_TIMEOUT_MS);
    script.onload = script.onerror = () => {
      clearTimeout(timer);
      if (federationName in globalThis) resolve();
      else reject(new ScreenFailure('files'));
    };
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Loads a release's entry script. The federation runtime would, but it remembers a failure for good. */
export function loadEntry(release: RunnableRelease): Promise<void> {
  const { entry, federationName } = release;
  const loaded =
    loading.get(federationName) ??
    runScript(release).catch((error: unknown) => {
      loading.delete(federationName);
      failedBefore.add(entry);
      if ((error as ScreenFailure).kind === 'files') renewCachedCopy(entry);
      throw error;
    });
  loading.set(federationName, loaded);
  return loaded;
}
