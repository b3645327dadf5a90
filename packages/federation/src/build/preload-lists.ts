import type { Compilation } from 'webpack';
import { integrityOf } from '../release';
import type { SharedFiles, Manifest } from '../release';
import { shareKeyOf } from './module-graph';
import { antdComponents } from './shared-modules';
import { antdChunkOf } from './shell-config';

/** What a remote loads for each of these screens, without what a screen asks for later. */
export function screenLoads(
  { namedChunkGroups, chunkGraph }: Compilation,
  screens: string[],
): Manifest['preload'] {
  return Object.fromEntries(
    screens.map((screen) => {
      const chunks = namedChunkGroups.get(screen)?.chunks ?? [];
      const modules = chunks.flatMap((chunk) => chunkGraph.getChunkModules(chunk));
      const shared = new Set(modules.flatMap((module) => shareKeyOf(module) ?? []));
      return [screen, { files: chunks.flatMap(({ files }) => [...files]), shared: [...shared].sort() }];
    }),
  );
}

/** What the shell loads for each antd component. Those that the console itself holds have no files. */
export function sharedFiles(
  { namedChunkGroups }: Compilation,
  files: ReadonlyMap<string, Buffer>,
  appFolder: string,
): SharedFiles {
  return Object.fromEntries(
    antdComponents(appFolder).map((component) => {
      const paths = namedChunkGroups.get(antdChunkOf(component))?.getFiles() ?? [];
      const hashes = paths.flatMap((path) => {
        const content = files.get(path);
        return content ? [[path, integrityOf(content)] as const] : [];
      });
      return [`antd/es/${component}`, Object.fromEntries(hashes)];
    }),
  );
}
