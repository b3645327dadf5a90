import { satisfies } from '@qmc/federation/runtime';
import { versions } from 'qmc:provided';
import type { ComponentType } from 'react';
import type { RunnableRelease } from '../../contract';
import { asScreenFailure, ScreenFailure, timedOut } from '../releases/screen-failure';
import { serverWasAway } from '../session/store';
import { federation } from './federation';
import { loadEntry } from './load-entry';
import { SHELL_SCREENS } from './shell-screens';

const registered = new Set<string>();

/** So that a tab which was shown before comes back without a flash of loading. */
const loaded = new Map<string, ComponentType>();

async function loadFromRemote(release: RunnableRelease | undefined, screen: string): Promise<ComponentType> {
  if (!release) throw new ScreenFailure('no-remote');
  const { federationName: name, entry, screens, needs } = release;
  if (!screens.includes(screen)) throw new ScreenFailure('no-screen');
  // This page may have been open since before an upgrade.
  const lacking = Object.entries(needs).find(([module, range]) => !satisfies(versions[module] ?? '', range));
  if (lacking) throw new ScreenFailure('newer-host', { cause: `Needs ${lacking.join(' ')}` });

  await loadEntry(release);
  if (!registered.has(name))
    federation.registerRemotes([{ name, entry: new URL(entry, location.href).href }]);
  registered.add(name);
  const module = await federation.loadRemote<{ default?: ComponentType }>(`${name}/${screen}`);
  if (!module?.default) throw new ScreenFailure('no-screen');
  return module.default;
}

/** `name` is `<remote>/<Screen>`. The shell's own screens have no release. */
export function loadedScreen(name: string, release: RunnableRelease | undefined): ComponentType | undefined {
  return loaded.get(`${name}@${release?.version ?? ''}`);
}

async function fetchScreen(name: string, release: RunnableRelease | undefined): Promise<ComponentType> {
  const [remote, screen = ''] = name.split('/');
  const Screen = await (remote === 'shell' ? SHELL_SCREENS.get(screen)?.() : loadFromRemote(release, screen));
  if (!Screen) throw new ScreenFailure('no-screen');
  loaded.set(`${name}@${release?.version ?? ''}`, Screen);
  return Screen;
}

/** Rejects with a `ScreenFailure`. */
export async function loadScreen(name: string, release: RunnableRelease | undefined): Promise<ComponentType> {
  for (let isLastTry = false; ; isLastTry = true) {
    try {
      return loadedScreen(name, release) ?? (await fetchScreen(name, release));
    } catch (error) {
      const failure = asScreenFailure(error);
      // The second try uses new addresses, so a dropped connection or a bad cached copy blames no release.
      if (isLastTry || !['files', 'shell'].includes(failure.kind) || timedOut(error)) throw failure;
      await serverWasAway();
    }
  }
}
