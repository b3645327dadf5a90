import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { appFolder, DIST, readPackage, ROOT } from '../workspace';

/** What an app or a package declares for the server's bundle, under `qmc` in its package.json. */
interface Declared {
  /** By name, the entries of its worker processes. */
  workers?: Record<string, string>;
  /** By a dependency's folder, a pattern for the files in it that are read as data. */
  libraryFiles?: Record<string, string>;
}

function declared(key: keyof Declared): { folder: string; name: string; value: string }[] {
  return ['apps', 'packages']
    .flatMap((kind) => readdirSync(join(ROOT, kind)).map((name) => join(ROOT, kind, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .flatMap((folder) =>
      Object.entries((readPackage(folder) as { qmc?: Declared }).qmc?.[key] ?? {}).map(([name, value]) => ({
        folder,
        name,
        value,
      })),
    );
}

function libraryFiles(): [string, Buffer][] {
  return declared('libraryFiles').flatMap(({ folder, name, value }) => {
    const source = join(folder, 'node_modules', name);
    const files = readdirSync(source).filter((file) => new RegExp(value).test(file));
    return files.map((file): [string, Buffer] => [
      `library-files/${name}/${file}`,
      readFileSync(join(source, file)),
    ]);
  });
}

/** A few files, which start far sooner than their thousand sources. Only the native modules stay outside. */
export async function bundleServer(): Promise<Map<string, Buffer>> {
  const outdir = join(DIST, 'server');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: {
      cli: join(appFolder('server'), 'src/cli.ts'),
      ...Object.fromEntries(
        declared('workers').map(({ folder, name, value }) => [name, join(folder, value)]),
      ),
    },
    outdir,
    write: false,
    bundle: true,
    // What is imported on demand is then not even parsed at the start.
    splitting: true,
    platform: 'node',
    target: 'node20.19',
    format: 'esm',
    logLevel: 'silent',
    // Or React would draw the public pages with its slow checks for developers.
    define: { 'process.env.NODE_ENV': '"production"' },
    external: [...Object.keys(readPackage(ROOT).dependencies ?? {}), 'pg-native'],
    // For the CommonJS packages inside.
    banner: {
      js: "import { createRequire as qmcRequire } from 'node:module'; const require = qmcRequire(import.meta.url);",
    },
  });
  const scripts = outputFiles.map(
    ({ path, contents }) => [relative(outdir, path), Buffer.from(contents)] as const,
  );
  return new Map([...scripts, ...libraryFiles()]);
}
