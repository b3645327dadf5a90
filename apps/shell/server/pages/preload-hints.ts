import { joinMenuPath } from '@qmc/contract';
import type { MenuNode } from '@qmc/contract';
import { ENTRY_FILE } from '@qmc/federation/release';
import type { SharedFiles } from '@qmc/federation/release';
import type { Call } from '@qmc/server-kit';
import { pagePathOf } from '../../contract/pages';
import { menuFor } from '../menu/user-menu';
import { assignedReleases } from '../releases/assign';
import { manifestOf } from '../releases/registry';

/** The `<remote>/<Screen>` of each of these menu rows that has this path. */
function screensAt(path: string, nodes: readonly MenuNode[], parentPath = ''): string[] {
  return nodes.flatMap(({ srUrl, srMvcUrl, list }) => {
    const own = joinMenuPath(parentPath, srUrl);
    return [...(own === path && srMvcUrl?.includes('/') ? [srMvcUrl] : []), ...screensAt(path, list, own)];
  });
}

/** The address and hash of each script that the caller's browser will ask for to show this page. */
async function scriptsFor(call: Call, pathname: string, shared: SharedFiles): Promise<Map<string, string>> {
  const nodes = (await menuFor(call)).topMenus.flatMap(({ systemrightList }) => systemrightList);
  const [remote, screen = ''] = screensAt(pagePathOf(pathname), nodes)[0]?.split('/') ?? [];
  const release = remote && (await assignedReleases(call)).find((each) => each.remote === remote);
  if (!release || !release.screens.includes(screen)) return new Map();

  const { files, preload } = await manifestOf(call, release);
  const { files: own = [], shared: modules = [] } = preload?.[screen] ?? {};
  const scripts = new Map<string, string>();
  for (const module of modules)
    for (const [path, hash] of Object.entries(shared[module] ?? {})) scripts.set(`/${path}`, hash);
  for (const path of [ENTRY_FILE, ...own]) {
    const hash = Object.hasOwn(files, path) && files[path];
    if (hash) scripts.set(`/remotes/${release.remote}/${release.version}/${path}`, hash);
  }
  return scripts;
}

/**
 * Tags that fetch a page's screen beside the console, which would otherwise find its files one after another.
 * A browser uses such a file only for a script with the same hash and mode, so the checks hold as before.
 */
export async function preloadTags(call: Call, pathname: string, shared: SharedFiles = {}): Promise<string> {
  // The manifest's schema admits no character that HTML would need escaped. The console's own files go first.
  return [...(await scriptsFor(call, pathname, shared))]
    .map(
      ([address, hash]) =>
        `<link rel="preload" as="script" href="${address}" integrity="${hash}" crossorigin="anonymous" fetchpriority="low">`,
    )
    .join('');
}
