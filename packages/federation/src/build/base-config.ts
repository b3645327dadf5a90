import { createRequire } from 'node:module';
import { join } from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import webpack from 'webpack';
import type { Configuration, WebpackPluginInstance } from 'webpack';
import { integrityPlugin } from './integrity-plugin';
import { CONTRACT_SOURCE } from './module-graph';
import { retryAddressPlugin } from './retry-address-plugin';

export const resolveTool = createRequire(import.meta.url).resolve;

/** `hot` is `development` under webpack-dev-server, with React's state kept across edits. */
export type Mode = 'production' | 'development' | 'hot';

/** The oldest that are supported. The shell's `page.ejs` turns older ones away, by the features that they lack. */
export const BROWSERS = { chrome: '102', edge: '102', firefox: '115', safari: '16.4' };

const IMPORT_REWRITES = {
  // `import { Table } from 'antd'` becomes the one module that the shell provides for Table.
  antd: { transform: 'antd/es/{{ kebabCase member }}' },
  // Spares each build the parsing of some 800 icons.
  '@ant-design/icons': { transform: '@ant-design/icons/es/icons/{{ member }}' },
};

/** Has Chromium compile these scripts on another thread while they arrive, and not function by function as they run. */
export function compileEarly(test: RegExp): WebpackPluginInstance {
  // After the minifier, which drops comments, and before the hashes.
  const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;
  return new webpack.BannerPlugin({ test, stage, raw: true, banner: '//# allFunctionsCalledOnLoad' });
}

/** What the shell and every remote have in common. */
export function baseConfig(appFolder: string, mode: Mode, uniqueName: string): Configuration {
  const production = mode === 'production';
  const swcOptions = {
    swcrc: false,
    env: { targets: BROWSERS },
    jsc: {
      parser: { syntax: 'typescript', tsx: true },
      transform: { react: { runtime: 'automatic', development: false, refresh: mode === 'hot' } },
      experimental: {
        cacheRoot: join(appFolder, 'node_modules/.cache/swc'),
        plugins: [[resolveTool('@swc/plugin-transform-imports'), IMPORT_REWRITES]],
      },
    },
  };
  return {
    mode: production ? 'production' : 'development',
    context: appFolder,
    target: ['web', 'es2022'],
    devtool: production ? false : 'cheap-module-source-map',
    output: {
      uniqueName,
      crossOriginLoading: 'anonymous',
      hashDigestLength: 12,
      // Forgets a module that threw, such as for want of a chunk, so that a retry runs it again.
      // oxlint-disable-next-line typescript/no-deprecated -- its successor remembers the error
      strictModuleExceptionHandling: true,
    },
    resolve: { extensions: ['.ts', '.tsx', '.js'] },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: resolveTool('swc-loader'), options: swcOptions },
        { test: CONTRACT_SOURCE, resolve: { alias: { 'zod/mini$': resolveTool('./inert-schemas.cjs') } } },
        { test: /\.(svg|png)$/, type: 'asset/resource' },
      ],
    },
    optimization: {
      mangleExports: production && 'size',
      minimizer: [
        new TerserPlugin({ minify: TerserPlugin.swcMinify, extractComments: false, parallel: false }),
      ],
    },
    performance: false,
    plugins: [
      retryAddressPlugin,
      production && integrityPlugin,
      mode === 'hot' && new ReactRefreshPlugin({ overlay: false }),
    ],
  };
}
