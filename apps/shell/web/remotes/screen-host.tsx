import { useTab } from '@qmc/shared/host';
import { memo, Suspense, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import type { ReactNode, RefObject } from 'react';
import { ProgressBar } from '../navigation/progress-bar';
import { useAssignedReleases } from '../releases/assigned-releases';
import { tryRefreshConsole } from '../session/console-data';
import { serverWasAway, store } from '../session/store';
import { CrashBoundary } from './crash-boundary';
import { FailurePage } from './failure-page';
import { ReleaseLine } from './release-line';
import { trackUse } from './release-reports';
import { ScreenRunner } from './screen-runner';
import type { Running } from './screen-runner';

const LOADING = (
  <p className="screen-loading" role="status">
    正在加载…
  </p>
);

/** The first screen follows the console's own start, which has just asked for the releases. */
let hasShownScreen = false;

interface Props {
  /** `<remote>/<Screen>` */
  name: string;
  title: string;
  /** Where the tab's dialogs are mounted. */
  overlays: HTMLElement;
}

function useRunner({ name, overlays }: Props, screen: RefObject<HTMLElement | null>): ScreenRunner {
  const { key, active } = useTab();
  const [runner] = useState(() => {
    // A dialog may show what cannot be shown twice, such as a new password.
    const isBusy = (): boolean =>
      store.getState().tagsView.unsavedViews.includes(key) ||
      overlays.querySelector('[role=dialog]') !== null ||
      Boolean(screen.current?.querySelector('.ant-table-row-selected'));
    return new ScreenRunner(name, isBusy);
  });
  const version = useAssignedReleases().find(({ remote }) => remote === runner.remote)?.version;
  useEffect(() => runner.follow(), [runner, version, active]);
  // The event channel can be seconds behind.
  useEffect(() => {
    if (active && runner.remote !== 'shell' && hasShownScreen) void tryRefreshConsole();
    hasShownScreen = true;
  }, [runner, active]);
  useEffect(() => {
    if (!active) return undefined;
    const listen = ({ target }: Event): void => {
      if (target instanceof HTMLScriptElement)
        void serverWasAway().then((wasAway) => wasAway || runner.scriptFailed(target.src));
    };
    addEventListener('error', listen, true);
    return () => removeEventListener('error', listen, true);
  }, [runner, active]);
  return runner;
}

function RunningScreen({ runner, running }: { runner: ScreenRunner; running: Running }): ReactNode {
  const { Screen, release } = running;
  useEffect(() => runner.rendered(running), [runner, running]);
  useEffect(() => release && trackUse(release), [release]);
  // The same element, or each step of the runner would render the whole screen again.
  return useMemo(() => <Screen />, [Screen]);
}

/** Shows one tab's screen, or which module failed and why. */
export const ScreenHost = memo(function ScreenHost(props: Props): ReactNode {
  const screen = useRef<HTMLDivElement>(null);
  const runner = useRunner(props, screen);
  const view = useSyncExternalStore(runner.subscribe, runner.getView);
  const { running, fault } = view;
  return (
    <>
      <ProgressBar done={Boolean(fault ?? running)} />
      {!running && (fault ? <FailurePage runner={runner} fault={fault} title={props.title} /> : LOADING)}
      {running && <ReleaseLine runner={runner} view={view} />}
      {running && (
        <CrashBoundary key={running.release?.version} onCrash={(error) => runner.crashed(running, error)}>
          <div
            ref={screen}
            data-remote={running.release?.remote}
            data-release={running.release?.version}
            onPointerDownCapture={runner.touch}
            onKeyDownCapture={runner.touch}
          >
            <Suspense fallback={LOADING}>
              <RunningScreen runner={runner} running={running} />
            </Suspense>
          </div>
        </CrashBoundary>
      )}
    </>
  );
});
