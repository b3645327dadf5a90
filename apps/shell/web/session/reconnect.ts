import type { Presence } from '@qmc/shared/http';

const PROBE_MS = 500;
/** How long a call waits for the server before it fails. */
const PATIENCE_MS = 30_000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Returns what finds out why a request got no answer, and waits while the server is away. Callers share one watch. */
export function watchServer(
  answers: () => Promise<boolean>,
  onAway: (isAway: boolean) => void,
): () => Promise<Presence> {
  let watch: Promise<Presence> | undefined;
  async function untilThere(): Promise<Presence> {
    if (await answers()) return 'there';
    onAway(true);
    do await pause(PROBE_MS);
    while (!(await answers()));
    onAway(false);
    return 'back';
  }
  return () => {
    watch ??= untilThere().finally(() => (watch = undefined));
    return Promise.race([watch, pause(PATIENCE_MS).then((): Presence => 'away')]);
  };
}
