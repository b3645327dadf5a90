import { satisfies } from '@qmc/federation/runtime';
import { versions } from 'qmc:provided';
import type { ComponentType } from 'react';
import type { LiveRelease } from '../../contract';
import { federation } from './federation';
import { loadEntry } from './load-entry';
import { ScreenFailure } from './screen-failure';

const registered = new Set<string>();

export async function loadScreen(release: LiveRelease | undefined, screen: string): Promise<ComponentType> {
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
