import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { appFolder, DIST, readPackage, remotes, SHELL } from '../workspace';
import { serverHash, webHash } from './inputs';
import { renew } from './outputs';
import type { Output } from './outputs';

const DEMO_REMOTE = 'enterprises-agencies-evaluators';

function server(): Output {
  return {
    name: 'the server',
    folder: join(DIST, 'server'),
    inputs: serverHash(),
    make: async () => (await import('./server-bundle')).bundleServer(),
  };
}

function shell(): Output {
  return {
    name: 'the shell',
    folder: join(DIST, SHELL),
    inputs: webHash(SHELL),
    make: async () => (await import('@qmc/federation/build')).buildShell(appFolder(SHELL)),
  };
}

function remote(name: string): Output {
  const inputs = webHash(name);
  return {
    name,
    folder: join(DIST, 'remotes', name),
    inputs,
    async make() {
      const { buildRemote } = await import('@qmc/federation/build');
      const { filesWithManifest } = await import('@qmc/federation/release');
      const folder = appFolder(name);
      return filesWithManifest(await buildRemote(folder, `${readPackage(folder).version}-b${inputs}`));
    },
  };
}

function demoRelease(): Output {
  const inputs = webHash(DEMO_REMOTE);
  return {
    name: "the demo's earlier release",
    folder: join(DIST, 'demo', DEMO_REMOTE),
    inputs,
    make: async () =>
      (await import('./demo-release')).buildDemoRelease(appFolder(DEMO_REMOTE), `0.0.1-demo.${inputs}`),
  };
}

/** Builds `qmc` without the shell or any remote. */
export async function buildCommand(): Promise<void> {
  await renew(server());
}

/** Builds what has changed into dist/. */
export async function build(): Promise<void> {
  const started = Date.now();
  let built = false;
  for (const output of [server(), shell(), ...remotes().map(remote), demoRelease()])
    built = (await renew(output)) || built;
  for (const name of await readdir(join(DIST, 'remotes'))) {
    if (!name.startsWith('.') && !remotes().includes(name))
      await rm(join(DIST, 'remotes', name), { recursive: true });
  }
  console.log(
    built ? `Built in ${Math.round((Date.now() - started) / 1000)} s.` : 'The build is up to date.',
  );
}
