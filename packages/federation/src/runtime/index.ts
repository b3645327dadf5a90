// What the browser side of the shell needs to know about how remotes are built.

export const HOST_MODULE = '@qmc/shared/host';

/** A global function of the shell, asked when a script fails. It resolves with true once a restarted server is back. */
export const SERVER_WAS_AWAY = 'qmcServerWasAway';

export const MAX_ARCHIVE_BYTES = 20 * 2 ** 20;

/** How long a remote's script may take before it counts as failed. */
export const REMOTE_TIMEOUT_MS = 10_000;

/** Whether `version` is within a `^major.minor.patch` range, the only kind that manifests hold. */
export function satisfies(version: string, range: string): boolean {
  const numbers = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);
  const [major, minor = 0, patch = 0] = numbers(version);
  const [neededMajor, neededMinor = 0, neededPatch = 0] = numbers(range);
  if (major !== neededMajor || (major === 0 && minor !== neededMinor)) return false;
  return minor > neededMinor || (minor === neededMinor && patch >= neededPatch);
}
