import { join } from 'node:path';
import HtmlPlugin from 'html-webpack-plugin';
import CssPlugin from 'mini-css-extract-plugin';
import webpack from 'webpack';
import type { Configuration, Module } from 'webpack';
import { baseConfig, BROWSERS, compileEarly, resolveTool } from './base-config';
import type { Mode } from './base-config';
import { leanLibraries } from './lean-libraries';
import { antdComponents, sharedVersions } from './shared-modules';

/** Components that screens use together travel together; every other one is a chunk of its own. */
const ANTD_GROUPS = {
  'antd-list': ['table', 'input', 'select', 'pagination', 'empty', 'flex', 'spin', 'space', 'alert'],
  'antd-form': ['form', 'date-picker'],
};

// They only gather exports, but do not say so, and one small import would bring the console a whole form engine.
const BARRELS = /@rc-component[\\/](form|color-picker|tree)[\\/]es[\\/]index\.js$/;

/** The name of the chunk in which the shell shares an antd component. */
export function antdChunkOf(component: string): string {
  const group = Object.entries(ANTD_GROUPS).find(([, members]) => members.includes(component))?.[0];
  const own = `antd-${component}`;
  // antd's List is no member of the group that bears its name.
  return group ?? (own in ANTD_GROUPS ? `antd-lone-${component}` : own);
}

/** The source of `qmc:provided`, which the shell's `modules.d.ts` describes. */
function providedModule(appFolder: string): string {
  const loaders = antdComponents(appFolder).map(
    (name) =>
      `'antd/es/${name}': () => import(/* webpackChunkName: '${antdChunkOf(name)}' */ 'antd/es/${name}')`,
  );
  return `export const versions = ${JSON.stringify(sharedVersions(appFolder))};
    export const antdLoaders = { ${loaders.join(',\n')} };`;
}

/** What the console and its first list need, for the login page to fetch ahead. */
function consoleFiles(compilation: webpack.Compilation): string[] {
  const groups = ['console', 'antd-list'].map((name) => compilation.namedChunkGroups.get(name));
  const files = groups
    .flatMap((group) => group?.getFiles() ?? [])
    .filter((file) => file.startsWith('assets/'));
  return [...new Set(files)].map((file) => `/${file}`);
}

function page(appFolder: string, entry: 'login' | 'console'): HtmlPlugin {
  return new HtmlPlugin({
    template: join(appFolder, 'web/page.ejs'),
    templateParameters: (compilation) => ({
      ahead: entry === 'login' ? consoleFiles(compilation) : [],
      browsers: BROWSERS,
    }),
    filename: `${entry}.html`,
    chunks: [entry],
  });
}

/**
 * The shell has no federation plugin, which would put the federation runtime into the login page too.
 * It registers what it provides at run time instead.
 */
export function shellConfig(appFolder: string, mode: Mode): Configuration {
  const base = baseConfig(appFolder, mode, 'qmc_shell');
  const name = mode === 'hot' ? '[name]' : '[name].[contenthash]';
  // A module in one of these chunks is fetched from there by every other chunk that needs it.
  const groups = Object.keys(ANTD_GROUPS).map((group, index) => {
    const test = (module: Module, { chunkGraph }: { chunkGraph: webpack.ChunkGraph }): boolean =>
      chunkGraph.getModuleChunks(module).some((chunk) => chunk.name === group);
    return [
      group,
      { name: `${group}-code`, test, chunks: 'async', enforce: true, priority: 20 - index },
    ] as const;
  });
  return {
    ...base,
    entry: { login: './web/login/main.tsx', console: './web/main.tsx' },
    output: {
      ...base.output,
      publicPath: '/',
      filename: `assets/${name}.js`,
      chunkFilename: `assets/${name}.js`,
      assetModuleFilename: 'assets/[name].[contenthash][ext]',
      chunkLoadTimeout: 30_000,
    },
    module: {
      rules: [
        ...(base.module?.rules ?? []),
        { test: /\.css$/, use: [CssPlugin.loader, resolveTool('css-loader')] },
        { test: BARRELS, sideEffects: false },
      ],
    },
    optimization: {
      ...base.optimization,
      runtimeChunk: mode === 'hot' && 'single',
      splitChunks: {
        cacheGroups: {
          // One file for both pages, so the console finds it in the cache after signing in.
          react: {
            name: 'react',
            test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/,
            chunks: 'all',
            priority: 30,
          },
          ...Object.fromEntries(groups),
        },
      },
    },
    plugins: [
      ...(base.plugins ?? []),
      new webpack.experiments.schemes.VirtualUrlPlugin({ provided: () => providedModule(appFolder) }, 'qmc'),
      ...leanLibraries(),
      compileEarly(/^assets.(console|antd-list-code)\..*js$/),
      // What the federation plugin sets for remotes: the runtime's parts for Node and for snapshots are left out.
      new webpack.DefinePlugin({ ENV_TARGET: '"web"', FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: 'true' }),
      new CssPlugin({ filename: `assets/${name}.css` }),
      page(appFolder, 'login'),
      page(appFolder, 'console'),
    ],
  };
}
