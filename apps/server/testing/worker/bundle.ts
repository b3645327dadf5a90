import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { Script } from 'node:vm';
import { screensOf } from '@qmc/federation/screens';
import { build } from 'esbuild';

// Working out antd's styles is slow, and nothing here reads them.
const WITHOUT_STYLES = `export * from '@ant-design/cssinjs/es/index.js'; export const useStyleRegister = () => {};`;

// The screens are in the same script as the shell, so it has no library to share with them.
const PROVIDED = `import { HOST_VERSION } from '@qmc/shared/host-version';
  export const versions = { '@qmc/shared/host': HOST_VERSION }, antdLoaders = {};`;

// As in the build, the contracts get no zod. esbuild copies a module's own keys, so every name is inherited.
const INERT_SCHEMAS = `module.exports = Object.create(require('@qmc/federation/inert-schemas'));`;

// A global is slow to look up in a window's context.
const GLOBALS = 'Object, Array, String, Number, Math, JSON, Reflect, Symbol, Map, Set, Promise';

const ROOT = join(__dirname, '../../../..');
const folderOf = (app) => join(ROOT, 'apps', app);
const SHELL = folderOf('shell');

/** The files of each remote's screens, by name. */
export const SCREENS = new Map(
  readdirSync(folderOf(''))
    .filter((app) => app !== 'shell' && existsSync(join(folderOf(app), 'web')))
    .map((remote) => [remote, screensOf(folderOf(remote))]),
);

function moduleNamed(name, contents) {
  const filter = new RegExp(`^${name}$`);
  return {
    name,
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: name }));
      bundler.onLoad({ filter, namespace: name }, () => ({ contents, resolveDir: SHELL }));
    },
  };
}

/** Leaves the libraries out, and notes their files. The federation runtime stays in, as it holds a page's state. */
function withoutLibraries(files) {
  // Each call of `resolve` reads the folders anew, and all of a package's files get the same answer.
  const answers = new Map();
  return {
    name: 'libraries',
    setup(bundler) {
      bundler.onResolve({ filter: /^[@\w]/ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
        if (pluginData || /^@(qmc|module-federation)\//.test(path) || importer.includes('node_modules'))
          return;
        const key = `${kind} ${path} ${relative(ROOT, resolveDir).split(sep, 2).join()}`;
        if (!answers.has(key))
          answers.set(key, bundler.resolve(path, { kind, resolveDir, pluginData: true }));
        const found = await answers.get(key);
        files.add(found.path);
        return { path: found.path, external: true, errors: found.errors };
      });
    },
  };
}

async function bundle(contents, plugins) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: SHELL },
    bundle: true,
    write: false,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    jsx: 'automatic',
    loader: { '.css': 'empty', '.svg': 'dataurl' },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': '{ "url": "http://127.0.0.1/" }' },
    logLevel: 'error',
    plugins,
  });
  return outputFiles[0].text;
}

/**
 * The shell and every remote's screens from the sources, so that no build is needed first. The script gives a
 * function that starts the console. Each call runs our own modules anew, on the one copy of the libraries.
 */
export async function bundleConsole() {
  const screens = [...SCREENS].flatMap(([remote, files]) =>
    [...files].map(
      ([name, file]) => `'${remote}/${name}': () => import(${JSON.stringify(join(folderOf(remote), file))})`,
    ),
  );
  const files = new Set();
  const own = await bundle(`window.screens = { ${screens.join()} }; require('./web/main');`, [
    moduleNamed('qmc:provided', PROVIDED),
    moduleNamed('zod/mini', INERT_SCHEMAS),
    withoutLibraries(files),
  ]);
  const loaders = [...files]
    .map((file) => JSON.stringify(file))
    .map((file) => `${file}: () => require(${file})`);
  const libraries = await bundle(`window.libraries = { ${loaders.join()} };`, [
    moduleNamed('@ant-design/cssinjs', WITHOUT_STYLES),
  ]);
  // The flag makes a library's default export its whole module, which holds only for CommonJS.
  const linked = own.replace(/(__toESM\(require\("[^"]+"\)), 1\)/g, '$1)');
  const source = `((${GLOBALS}) => {
    (() => { ${libraries} })();
    return ({ require, setTimeout, setInterval, addEventListener, WebSocket }) => { ${linked} };
  })(${GLOBALS})`;
  return new Script(source, { filename: 'console.js' });
}
