import { basename } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import webpack from 'webpack';
import type { Compiler, Configuration, Module } from 'webpack';
import { ENTRY_FILE, federationNameOf } from '../release';
import { REMOTE_TIMEOUT_MS } from '../runtime';
import { baseConfig } from './base-config';
import type { Mode } from './base-config';
import { screensOf } from './screens';
import { rangeFor, sharedVersions } from './shared-modules';

const SHELL_ONLY = /node_modules[\\/](antd|react|react-dom|react-redux|react-router|axios)[\\/]/;

/** A private copy builds cleanly, then weighs hundreds of kilobytes and misses the shell's theme or state. */
function refuseShellLibraries(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('RefuseShellLibraries', (compilation) => {
    compilation.hooks.finishModules.tap('RefuseShellLibraries', (modules) => {
      for (const module of modules) {
        const library = SHELL_ONLY.exec(module.nameForCondition() ?? '')?.[1];
        const importer = compilation.moduleGraph.getIssuer(module)?.nameForCondition() ?? '';
        if (!library || SHELL_ONLY.test(importer)) continue;
        // A library may keep a Redux store of its own, as the charts' does.
        if (library === 'react-redux' && importer.includes('node_modules')) continue;
        const advice = library === 'antd' ? "Write import { Name } from 'antd'" : 'Use the host interface';
        compilation.errors.push(
          new webpack.WebpackError(`${importer} would bundle its own copy of ${library}. ${advice}.`),
        );
      }
    });
  });
}

const isOwnCode = ({ type }: Module): boolean => type.startsWith('javascript');

export function remoteConfig(appFolder: string, version: string, mode: Mode): Configuration {
  const name = federationNameOf(basename(appFolder), version);
  const base = baseConfig(appFolder, mode, name);
  const shared = Object.entries(sharedVersions(appFolder)).map(
    ([module, installed]) =>
      [module, { import: false, singleton: true, requiredVersion: rangeFor(installed) }] as const,
  );
  const exposes = [...screensOf(appFolder)].map(
    ([screen, file]) => [`./${screen}`, { import: file, name: screen }] as const,
  );
  return {
    ...base,
    entry: {},
    output: {
      ...base.output,
      publicPath: 'auto',
      chunkFilename: mode === 'hot' ? '[name].js' : '[name].[contenthash].js',
      chunkLoadTimeout: REMOTE_TIMEOUT_MS,
    },
    optimization: {
      ...base.optimization,
      // Releases share no file, so ids that stay the same from one to the next would buy nothing. Not so for
      // chunks: by size they count from 0, and the integrity library gives chunk 0 no hash.
      ...(mode === 'production' && {
        moduleIds: 'size',
        // What most screens use comes with the entry. A browser fetches six files at a time, and a page needs four more.
        splitChunks: {
          cacheGroups: {
            common: {
              name,
              test: isOwnCode,
              minChunks: Math.max(2, exposes.length * 0.7),
              enforce: true,
              priority: 1,
            },
          },
        },
      }),
    },
    plugins: [
      ...(base.plugins ?? []),
      refuseShellLibraries,
      new ModuleFederationPlugin({
        name,
        filename: ENTRY_FILE,
        exposes: Object.fromEntries(exposes),
        shared: Object.fromEntries(shared),
        shareStrategy: 'loaded-first',
        manifest: false,
        dts: false,
        dev: false,
        experiments: {
          externalRuntime: true,
          optimization: { target: 'web', disableSnapshot: true, disableRemote: true },
        },
      }),
    ],
  };
}
