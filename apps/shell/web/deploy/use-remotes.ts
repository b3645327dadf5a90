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
}

export interface Overview extends Omit<OutputOf<typeof listRemotes>, 'remotes'> {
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
  const {
    data: states,
    error: statesError,
    refetch: refetchStates,
  } = useQuery(listRemotes, {}, { quiet: true });
  const { data: releases, error, refetch: refetchReleases } = useQuery(listReleases, {}, { quiet: true });
  const assigned = useQuery(loadConsole, {}, { quiet: true }).data?.releases;
  useRepeat(refetchStates, REFRESH_MS, active);
  useRepeat(refetchReleases, REFRESH_MS, active);

  return {
    overview: states &&
      releases && {
        ...states,
        remotes: states.remotes.map((state) => ({
          ...state,
          releases: releases.content.filter(({ remote }) => remote === state.remote),
          previewing: assigned?.find(
            ({ remote, channel }) => remote === state.remote && channel === 'preview',
          )?.version,
        })),
      },
    error: statesError ?? error,
    refetch() {
      refetchStates();
      refetchReleases();
    },
  };
}
