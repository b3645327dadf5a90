import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { appFolder, DIST, readPackage, remotes, ROOT, SHELL } from '../workspace';
import { helpHash, serverHash, webHash } from './inputs';
import { readLockFile } from './locked-packages';
import type { LockFile } from './locked-packages';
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

function shell(lock: LockFile): Output {
  return {
    name: 'the shell',
    folder: join(DIST, SHELL),
    inputs: webHash(SHELL, lock),
    make: async () => (await import('@qmc/federation/build')).buildShell(appFolder(SHELL)),
  };
}

function remote(name: string, lock: LockFile): Output {
  const inputs = webHash(name, lock);
  return {
    name,
    folder: join(DIST, 'remotes', name),
    inputs,
    async make() {
      const { buildRemote } = await import('@qmc/federation/build');
      const { filesWithManifest, withCompressedCopies } = await import('@qmc/federation/release');
      const folder = appFolder(name);
      const release = await buildRemote(folder, `${readPackage(folder).version}-b${inputs}`);
      return withCompressedCopies(filesWithManifest(release));
    },
  };
}

function demoRelease(lock: LockFile): Output {
  const inputs = webHash(DEMO_REMOTE, lock);
  return {
    name: "the demo's earlier release",
    folder: join(DIST, 'demo', DEMO_REMOTE),
    inputs,
    make: async () =>
      (await import('./demo-release')).buildDemoRelease(appFolder(DEMO_REMOTE), `0.0.1-demo.${inputs}`),
  };
}

function help(): Output {
  return {
    name: 'the staff guide',
    folder: join(DIST, 'help'),
    inputs: helpHash(),
    make: async () => (await import('../help/guide')).buildGuide(),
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
  const lock = readLockFile(ROOT);
  for (const output of [
    server(),
    shell(lock),
    ...remotes().map((name) => remote(name, lock)),
    demoRelease(lock),
    help(),
  ])
    built = (await renew(output)) || built;
  for (const name of await readdir(join(DIST, 'remotes'))) {
    if (!name.startsWith('.') && !remotes().includes(name))
      await rm(join(DIST, 'remotes', name), { recursive: true });
  }
  console.log(
    built ? `Built in ${Math.round((Date.now() - started) / 1000)} s.` : 'The build is up to date.',
  );
}
