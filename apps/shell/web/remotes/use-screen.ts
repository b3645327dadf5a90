import { useTab } from '@qmc/shared/host';
import { useEffect, useState } from 'react';
import type { ComponentType } from 'react';
import type { LiveRelease } from '../../contract';
import { liveRelease, tryRefreshConsole } from '../session/console-data';
import { store } from '../session/store';
import { loadScreen } from './load-screen';
import { asScreenFailure, ScreenFailure } from './screen-failure';
import { SHELL_SCREENS } from './shell-screens';

export interface ScreenState {
  remote: string;
  /** Absent for the shell's own screens. */
  release: LiveRelease | undefined;
  /** Both are absent while loading. */
  Screen?: ComponentType;
  failure?: ScreenFailure;
  retry: () => void;
}

/** So that a tab which was shown before comes back without a flash of loading. */
const loaded = new Map<string, ComponentType>();

function load(remote: string, release: LiveRelease | undefined, screen: string): Promise<ComponentType> {
  if (remote !== 'shell') return loadScreen(release, screen);
  return SHELL_SCREENS.get(screen)?.() ?? Promise.reject(new ScreenFailure('no-screen'));
}

/** Loads `<remote>/<Screen>`, from the release that is live whenever its tab comes to the front. */
export function useScreen(name: string): ScreenState {
  const { key: tabKey, active } = useTab();
  const [remote = '', screen = ''] = name.split('/');
  const [attempt, setAttempt] = useState(() => ({ release: liveRelease(remote) }));
  const [outcome, setOutcome] = useState<{ of: object | undefined; failure?: ScreenFailure }>();
  const [retrying, setRetrying] = useState(false);
  const { release } = attempt;
  const key = `${name}@${release?.version ?? ''}`;

  useEffect(() => {
    let wanted = true;
    load(remote, attempt.release, screen).then(
      (Screen) => {
        if (!loaded.has(key)) loaded.set(key, Screen);
        if (wanted) setOutcome({ of: attempt });
      },
      (error: unknown) => {
        console.error(`Could not load ${key}`, error);
        if (wanted) setOutcome({ of: attempt, failure: asScreenFailure(error) });
      },
    );
    return () => {
      wanted = false;
    };
  }, [attempt, key, remote, screen]);

  // The known release shows at once. If another has gone live since, it takes over, but never under an edit.
  useEffect(() => {
    if (remote === 'shell' || !active) return;
    void tryRefreshConsole().then(() => {
      const live = liveRelease(remote);
      if (store.getState().tagsView.unsavedViews.includes(tabKey)) return;
      setAttempt((current) => (current.release?.version === live?.version ? current : { release: live }));
    });
  }, [remote, tabKey, active]);

  const failure = outcome?.of === attempt ? outcome.failure : undefined;
  return {
    remote,
    release,
    ...(!retrying && { Screen: failure ? undefined : loaded.get(key), failure }),
    retry() {
      setRetrying(true);
      // Ops may have rolled back meanwhile.
      void tryRefreshConsole().then(() => {
        setAttempt({ release: liveRelease(remote) });
        setRetrying(false);
      });
    },
  };
}
