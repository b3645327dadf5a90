import type { ErrorBody, OutputOf } from '@qmc/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import { useRepeat } from '@qmc/ui';
import { loadConsole } from '../../contract/console';
import { listReleases, listRemotes } from '../../contract/release-operations';
import type { ReleaseSummary, RemoteState } from '../../contract/releases';

// No event tells of a watch that runs out, or of a user who has left.
const REFRESH_MS = 60_000;

export interface RemoteView extends RemoteState {
  /** Newest first. */
  releases: ReleaseSummary[];
  /** The version that this browser previews. */
  previewing: string | undefined;
  /** Those that a canary can be given to. */
  roles: Overview['roles'];
}

interface Overview extends Omit<OutputOf<typeof listRemotes>, 'remotes'> {
  remotes: RemoteView[];
}

export function releaseIn(
  { releases }: RemoteView,
  version: string | null | undefined,
): ReleaseSummary | undefined {
  return releases.find((each) => each.version === version);
}

export function useRemotes(): { overview?: Overview; error?: ErrorBody; refetch: () => void } {
  const { active } = useTab();
  const statesQuery = useQuery(listRemotes, {}, { quiet: true });
  const releasesQuery = useQuery(listReleases, {}, { quiet: true });
  const [states, releases] = [statesQuery.data, releasesQuery.data];
  const assigned = useQuery(loadConsole, {}, { quiet: true }).data?.releases;
  const refetch = (): void => {
    statesQuery.refetch();
    releasesQuery.refetch();
  };
  useRepeat(refetch, REFRESH_MS, active);

  return {
    overview: states &&
      releases && {
        ...states,
        remotes: states.remotes.map((state) => ({
          ...state,
          roles: states.roles,
          releases: releases.content.filter(({ remote }) => remote === state.remote),
          previewing: assigned?.find(
            ({ remote, channel }) => remote === state.remote && channel === 'preview',
          )?.version,
        })),
      },
    error: statesQuery.error ?? releasesQuery.error,
    refetch,
  };
}
