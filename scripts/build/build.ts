import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { appFolder, DIST, readPackage, remotes, SHELL } from '../workspace';
import { serverHash, webHash } from './inputs';
import { renew } from './outputs';
import type { Output } from './outputs';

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
    async make() {
      const { compile, shellConfig } = await import('@qmc/federation/build');
      const { withCompressedCopies } = await import('@qmc/federation/release');
      return withCompressedCopies((await compile(shellConfig(appFolder(SHELL), 'production'))).files);
    },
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

/** Builds what has changed into dist/. */
export async function build(): Promise<void> {
  const started = Date.now();
  let built = false;
  for (const output of [server(), shell(), ...remotes().map(remote)]) built = (await renew(output)) || built;
  for (const name of await readdir(join(DIST, 'remotes'))) {
    if (!name.startsWith('.') && !remotes().includes(name))
      await rm(join(DIST, 'remotes', name), { recursive: true });
  }
  console.log(
    built ? `Built in ${Math.round((Date.now() - started) / 1000)} s.` : 'The build is up to date.',
  );
}
