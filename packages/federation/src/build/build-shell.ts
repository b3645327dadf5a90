import type { Compilation } from 'webpack';
import { SHARED_FILES_FILE, PROVIDED_FILE, withCompressedCopies } from '../release';
import type { Provided } from '../release';
import { compile } from './compile';
import { modulesOf, requestOf } from './module-graph';
import { sharedFiles } from './preload-lists';
import { sharedVersions } from './shared-modules';
import { shellConfig } from './shell-config';

function providedBy(compilation: Compilation, versions: Record<string, string>): Provided {
  const { moduleGraph } = compilation;
  const provided: Provided = {};
  for (const importer of modulesOf(compilation)) {
    for (const dependency of [importer, ...importer.blocks].flatMap((block) => block.dependencies)) {
      const connection = moduleGraph.getConnection(dependency);
      const name = (connection && requestOf(connection)) ?? '';
      const version = versions[name];
      if (!connection || version === undefined || name in provided) continue;
      const { resolvedModule } = connection;
      const found = moduleGraph.getProvidedExports(resolvedModule);
      const isCommonJs = resolvedModule.buildMeta?.exportsType !== 'namespace';
      const exports = [...(Array.isArray(found) ? found : []), ...(isCommonJs ? ['default'] : [])];
      provided[name] = { version, exports: [...new Set(exports)].sort() };
    }
  }
  return provided;
}

/** The shell's files, with the lists of what it shares, which are read from the build. */
export async function buildShell(appFolder: string): Promise<Map<string, Buffer>> {
  const { files, compilation } = await compile(shellConfig(appFolder, 'production'));
  const provided = providedBy(compilation, sharedVersions(appFolder));
  return (await withCompressedCopies(files))
    .set(PROVIDED_FILE, Buffer.from(JSON.stringify(provided)))
    .set(SHARED_FILES_FILE, Buffer.from(JSON.stringify(sharedFiles(compilation, files, appFolder))));
}
