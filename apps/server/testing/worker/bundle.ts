import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { screensOf } from '@qmc/federation/screens';
import { build } from 'esbuild';

// Working out antd's styles is a third of a page's work, and nothing here reads them.
const WITHOUT_STYLES = `export * from '@ant-design/cssinjs/es/index.js'; export const useStyleRegister = () => {};`;

// The screens are in the same script as the libraries, so the shell has none to lend them.
const PROVIDED = `import { HOST_VERSION } from '@qmc/shared/host-version';
  export const versions = { '@qmc/shared/host': HOST_VERSION }, antdLoaders = {};`;

// A global is slow to look up in a window's context.
const GLOBALS = 'Object, Array, String, Number, Math, JSON, Reflect, Symbol, Map, Set, Promise';

function sourcesOf(shell, modules) {
  return {
    name: 'sources',
    setup(bundler) {
      const filter = new RegExp(`^(${Object.keys(modules).join('|')})$`);
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'given' }));
      bundler.onLoad({ filter, namespace: 'given' }, ({ path }) => ({
        contents: modules[path],
        resolveDir: shell,
      }));
    },
  };
}

const folderOf = (app) => join(__dirname, '../../..', app);

/** The files of each remote's screens, by name. */
export const SCREENS = new Map(
  readdirSync(folderOf(''))
    .filter((app) => app !== 'shell' && existsSync(join(folderOf(app), 'web')))
    .map((remote) => [remote, screensOf(folderOf(remote))]),
);

/** The shell and every remote's screens as one script, from the sources, so that no build is needed first. */
export async function bundleConsole() {
  const loaders = [...SCREENS].flatMap(([remote, files]) =>
    [...files].map(
      ([name, file]) => `'${remote}/${name}': () => import(${JSON.stringify(join(folderOf(remote), file))})`,
    ),
  );
  const shell = folderOf('shell');
  const { outputFiles } = await build({
    stdin: { contents: `window.screens = { ${loaders.join()} }; require('./web/main');`, resolveDir: shell },
    bundle: true,
    write: false,
    jsx: 'automatic',
    loader: { '.css': 'empty', '.svg': 'dataurl' },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': '{ "url": "http://127.0.0.1/" }' },
    banner: { js: `((${GLOBALS}) => {` },
    footer: { js: `})(${GLOBALS});` },
    logLevel: 'error',
    plugins: [sourcesOf(shell, { '@ant-design/cssinjs': WITHOUT_STYLES, 'qmc:provided': PROVIDED })],
  });
  return new Script(outputFiles[0].text, { filename: 'console.js' });
}
