import { basename } from 'node:path';
import { HOST_VERSION } from '@qmc/shared/host-version';
import { federationNameOf, integrityOf } from '../release';
import type { Manifest, Release } from '../release';
import { HOST_MODULE } from '../runtime';
import { compile } from './compile';
import { consumedModules, usedOperations } from './release-needs';
import { remoteConfig, screensOf } from './remote-config';
import { rangeFor, sharedVersions } from './shared-modules';

/** Builds one remote alone. Everything in its manifest is read from the build. */
export async function buildRemote(appFolder: string, version: string): Promise<Release> {
  const remote = basename(appFolder);
  const { files, compilation } = await compile(remoteConfig(appFolder, version, 'production'));
  const consumed = consumedModules(compilation);
  const shared = Object.entries(sharedVersions(appFolder)).filter(
    ([name]) => consumed.has(name) && name !== HOST_MODULE,
  );
  const manifest: Manifest = {
    format: 1,
    remote,
    version,
    federationName: federationNameOf(remote, version),
    screens: [...screensOf(appFolder).keys()],
    hostInterface: rangeFor(HOST_VERSION),
    shared: Object.fromEntries(shared.map(([name, installed]) => [name, rangeFor(installed)])),
    operations: await usedOperations(compilation),
    files: Object.fromEntries([...files].map(([path, content]) => [path, integrityOf(content)])),
  };
  return { manifest, files };
}
