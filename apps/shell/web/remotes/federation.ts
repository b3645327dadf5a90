import { createInstance } from '@module-federation/enhanced/runtime';
import * as runtimeCore from '@module-federation/runtime-core';
import { HOST_MODULE } from '@qmc/federation/runtime';
import * as host from '@qmc/shared/host';
import dayjs from 'dayjs';
import { antdLoaders, versions } from 'qmc:provided';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';

// Remotes are built without a federation runtime of their own, and look for the shell's here.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: runtimeCore });

const LOADED: Record<string, unknown> = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  dayjs,
  [HOST_MODULE]: host,
};

async function provide(name: string, version: string): Promise<() => unknown> {
  try {
    const module = LOADED[name] ?? (await antdLoaders[name]?.());
    return () => module;
  } catch (error) {
    // The runtime would answer every later request with this failure.
    const shared = federation.shareScopeMap.default?.[name]?.[version];
    if (shared) shared.loading = null;
    throw error;
  }
}

export const federation = createInstance({
  name: 'qmc_shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(
    Object.entries(versions).map(([name, version]) => [
      name,
      {
        version,
        get: () => provide(name, version),
        shareConfig: { singleton: true, requiredVersion: false },
      },
    ]),
  ),
});
