import { basename } from 'node:path';
import { HOST_VERSION } from '@qmc/shared/host-version';
import type { Configuration } from 'webpack';
import { federationNameOf, integrityOf } from '../release';
import type { Manifest, Release } from '../release';
import { HOST_MODULE } from '../runtime';
import { compile } from './compile';
import { screenLoads } from './preload-lists';
import { consumedModules, serverNeeds } from './release-needs';
import { remoteConfig } from './remote-config';
import { screensOf } from './screens';
import { rangeFor, sharedVersions } from './shared-modules';

/** Builds one remote alone. Everything in its manifest is read from the build. */
export async function buildRemote(
  appFolder: string,
  version: string,
  config: Configuration = remoteConfig(appFolder, version, 'production'),
): Promise<Release> {
  const remote = basename(appFolder);
  const { files, compilation } = await compile(config);
  const consumed = consumedModules(compilation);
  const shared = Object.entries(sharedVersions(appFolder)).filter(
    ([name]) => consumed.has(name) && name !== HOST_MODULE,
  );
  const screens = [...screensOf(appFolder).keys()];
  const manifest: Manifest = {
    format: 1,
    remote,
    version,
    federationName: federationNameOf(remote, version),
    screens,
    hostInterface: rangeFor(HOST_VERSION),
    shared: Object.fromEntries(shared.map(([name, installed]) => [name, rangeFor(installed)])),
    imports: Object.fromEntries([...consumed].filter(([, names]) => names.length > 0).sort()),
    ...(await serverNeeds(compilation)),
    files: Object.fromEntries([...files].map(([path, content]) => [path, integrityOf(content)])),
    preload: screenLoads(compilation, screens),
  };
  return { manifest, files };
}
