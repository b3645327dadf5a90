import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { appFolder, DIST, readPackage, ROOT } from '../workspace';

/** One file, which starts far sooner than its thousand sources. Only the native modules stay outside. */
export async function bundleServer(): Promise<Map<string, Buffer>> {
  const outdir = join(DIST, 'server');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(appFolder('server'), 'src/cli.ts')],
    outdir,
    write: false,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'esm',
    logLevel: 'silent',
    external: [...Object.keys(readPackage(ROOT).dependencies ?? {}), 'pg-native'],
    // For the CommonJS packages inside.
    banner: {
      js: "import { createRequire as qmcRequire } from 'node:module'; const require = qmcRequire(import.meta.url);",
    },
  });
  return new Map(outputFiles.map(({ path, contents }) => [relative(outdir, path), Buffer.from(contents)]));
}
