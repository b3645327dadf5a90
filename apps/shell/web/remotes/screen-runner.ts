import { refetchAll } from '@qmc/shared/store';
import type { ComponentType } from 'react';
import type { RunnableRelease } from '../../contract';
import { tryRefreshConsole } from '../session/console-data';
import { store } from '../session/store';
import { assignedRelease, knownFaults } from '../releases/assigned-releases';
import { callsSettled } from './calls-settled';
import { loadedScreen, loadScreen } from './load-screen';
import { logScreenFault, reportFault, reportWithFallback } from './release-reports';
import { asScreenFailure, ScreenFailure } from '../releases/screen-failure';
import type { Fault } from '../releases/screen-failure';

export interface Running {
  Screen: ComponentType;
  /** Absent for the shell's own screens. */
  release: RunnableRelease | undefined;
}

/**
 * With neither `running` nor `fault`, the screen is loading. With both, the fault is of a release that
 * this one stands in for, or of a part of this one.
 */
export interface View {
  running?: Running;
  fault?: Fault;
  /** The release that would have taken over, had the user not been at work. */
  waiting?: RunnableRelease;
}

/** What to try, in order, and the fault that led here. */
interface Plan {
  releases: (RunnableRelease | undefined)[];
  fault?: Fault;
}

/** The user asked for this attempt. */
interface Wish {
  despiteWork: boolean;
}

// No other release can mend the shell, and one that the menu does not match is no fault of the release.
const WORTH_A_FALLBACK = ['files', 'timeout', 'crashed', 'newer-host'];

/** Decides which release one tab runs: the assigned one, a fallback if that fails, and never a switch under an edit. */
export class ScreenRunner {
  readonly remote: string;
  private readonly screen: string;
  private readonly listeners = new Set<() => void>();
  private view: View = {};
  /** The assigned version that the latest attempt was for. */
  private followed: string | undefined | null = null;
  /** Counts attempts, so that a slow one cannot undo a later one. */
  private turn = 0;
  private touched = false;
  private drawn: Running | undefined;

  constructor(
    readonly name: string,
    private readonly isBusy: () => boolean,
  ) {
    [this.remote = '', this.screen = ''] = name.split('/');
    const {
      releases: [release],
      fault,
    } = this.plan();
    const Screen = loadedScreen(name, release);
    if (Screen) this.view = { running: { Screen, release }, fault };
  }

  readonly getView = (): View => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Call when the tab comes to the front, and when the assigned release may have changed. */
  readonly follow = (): void => {
    const assigned = assignedRelease(this.remote);
    const { running, waiting } = this.view;
    if (assigned?.version === this.followed && !waiting) return;
    this.followed = assigned?.version;
    if (!running || running.release?.version === this.followed || !this.isBusy()) void this.run(this.plan());
    else this.hold(assigned);
  };

  /** At the user's wish, so it does not wait for an edit to end, unless that edit begins after the click. */
  readonly retry = (): void => {
    const turn = (this.turn += 1);
    const wish = { despiteWork: this.isBusy() };
    if (!this.view.running) this.startOver();
    knownFaults.delete(this.remote);
    // Operations may have rolled back meanwhile.
    void tryRefreshConsole().then(() => {
      this.followed = assignedRelease(this.remote)?.version;
      if (turn === this.turn || this.view.waiting) void this.run(this.plan(), wish);
    });
  };

  hasFallback(): boolean {
    return this.fallbacksAfter(this.view.fault?.release).length > 0;
  }

  readonly fallBack = (): void => {
    const { fault } = this.view;
    if (fault) this.remember(fault);
    this.startOver();
    void this.run({ releases: this.fallbacksAfter(fault?.release), fault });
  };

  readonly dismiss = (): void => {
    // On the fault itself, which the remote's other tabs share.
    if (this.view.fault) this.view.fault.dismissed = true;
    this.show({ ...this.view });
  };

  /** From the user's first key or click, a crash is no longer one of the first render. */
  readonly touch = (): void => {
    this.touched = true;
  };

  /** Call once the screen is on the page. The returned function is for when it has gone. */
  readonly rendered = (running: Running): (() => void) => {
    this.drawn = running;
    void this.confirmRecovery();
    return () => (this.drawn = undefined);
  };

  readonly crashed = (running: Running, error: unknown): void => {
    if (running !== this.view.running) return;
    const own: Fault = { release: running.release, failure: asScreenFailure(error), late: this.touched };
    const earlier = this.view.fault;
    const fault = earlier && !own.late && earlier.release?.version === this.followed ? earlier : own;
    const fallsBack = !own.late && WORTH_A_FALLBACK.includes(own.failure.kind);
    this.show({});
    void this.run({ releases: fallsBack ? this.fallbacksAfter(running.release) : [], fault });
  };

  /** A script that the running screen asked for later, such as its form. The screen itself carries on. */
  readonly scriptFailed = (address: string): void => {
    const { running, fault } = this.view;
    const release = running?.release;
    if (
      !release ||
      fault?.release === release ||
      !address.includes(`/remotes/${this.remote}/${release.version}/`)
    )
      return;
    const cause = new Error(`Could not load ${new URL(address).pathname}`);
    const own = { release, failure: new ScreenFailure('files', { cause }), late: true };
    this.report(own);
    this.show({ ...this.view, fault: own });
  };

  /** No fallback is tried under a user's hands, yet the fault must count towards a rollback. */
  private report(fault: Fault): void {
    if (fault.late) void reportWithFallback(this.screen, fault, this.fallbacksAfter(fault.release)[0]);
    else reportFault(this.screen, fault);
  }

  private show(view: View): void {
    this.view = view;
    for (const listener of this.listeners) listener();
  }

  /** A cached answer that crashed the screen would be shown at once, and crash it again. */
  private startOver(): void {
    store.dispatch(refetchAll());
    this.show({});
  }

  /** So that the remote's other tabs go straight to the fallback. */
  private remember(fault: Fault): void {
    if (fault.release?.version === assignedRelease(this.remote)?.version) knownFaults.set(this.remote, fault);
  }

  private hold(waiting: RunnableRelease | undefined): void {
    this.turn += 1;
    this.show({ running: this.view.running, waiting });
  }

  private fallbacksAfter(failed: RunnableRelease | undefined): RunnableRelease[] {
    const assigned = assignedRelease(this.remote);
    const all = assigned ? [assigned, ...assigned.fallbacks] : [];
    const next = all.findIndex(({ version }) => version === failed?.version) + 1;
    return all.slice(next).filter(({ screens }) => screens.includes(this.screen));
  }

  private plan(): Plan {
    const assigned = assignedRelease(this.remote);
    const fallbacks = this.fallbacksAfter(assigned);
    const fault = knownFaults.get(this.remote);
    return fault && fallbacks.length > 0
      ? { releases: fallbacks, fault }
      : { releases: [assigned, ...fallbacks] };
  }

  private async run({ releases, fault }: Plan, wish?: Wish): Promise<void> {
    const turn = (this.turn += 1);
    for (const release of releases) {
      const loaded = await loadScreen(this.name, release).then(
        (Screen) => ({ Screen }),
        (error: unknown) => ({ failure: asScreenFailure(error) }),
      );
      if (turn !== this.turn) return;
      if ('Screen' in loaded) {
        this.start({ Screen: loaded.Screen, release }, fault, wish);
        return;
      }
      console.error(`Could not load ${this.name} ${release?.version ?? ''}`, loaded.failure);
      fault ??= { release, failure: loaded.failure };
      if (!WORTH_A_FALLBACK.includes(loaded.failure.kind)) break;
    }
    if (fault) this.report(fault);
    // A screen that works is better than a page of apologies, unless it has been withdrawn.
    const withdrawn = fault?.failure.kind === 'no-screen' && this.mayReplace(wish);
    this.show({ running: withdrawn ? undefined : this.view.running, fault });
  }

  private mayReplace(wish: Wish | undefined): boolean {
    return wish?.despiteWork === true || !this.isBusy();
  }

  private start(next: Running, fault: Fault | undefined, wish: Wish | undefined): void {
    const { running, fault: told } = this.view;
    if (running?.Screen === next.Screen) {
      // After a rollback the line stays, or the user would never learn what happened.
      this.show({ running, fault: fault ?? (wish ? undefined : told) });
      if (fault) void this.confirmRecovery();
    } else if (running && !this.mayReplace(wish)) {
      this.hold(assignedRelease(this.remote));
    } else {
      this.touched = false;
      this.show({ running: next, fault });
    }
  }

  /** A fault counts against its release only once the fallback has been seen to work. */
  private async confirmRecovery(): Promise<void> {
    const { running, fault } = this.view;
    if (!fault || fault.late) return;
    await callsSettled();
    if (this.drawn !== running || this.view.fault !== fault || fault.reported) return;
    fault.reported = true;
    this.remember(fault);
    if (fault.failure.kind !== 'newer-host') void logScreenFault(this.remote, fault);
    await reportWithFallback(this.screen, fault, running?.release);
  }
}
