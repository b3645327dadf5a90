import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Changes whenever the installed packages must: with a manifest, or with the Node that native modules fit.
 * @param {string} root
 * @returns {string}
 */
function stampOf(root) {
  const folders = ['apps', 'packages'].flatMap((parent) =>
    readdirSync(join(root, parent))
      .sort()
      .map((name) => join(parent, name)),
  );
  const manifests = ['.', 'scripts', ...folders].map((folder) => join(folder, 'package.json'));
  const hash = createHash('sha256').update(`${process.versions.modules} ${process.platform} ${process.arch}`);
  for (const file of ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests]) {
    if (existsSync(join(root, file))) hash.update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/**
 * Installs the workspace's packages with the pinned pnpm, unless they are installed already.
 * @param {string} root
 * @returns {void}
 */
export function install(root) {
  const stampFile = join(root, 'node_modules/.qmc-installed');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stampOf(root)) return;

  console.log('Installing packages. The first time takes a few minutes if SQLite has to be compiled.');
  const pnpm = /"packageManager": "(.+)"/.exec(readFileSync(join(root, 'package.json'), 'utf8'))?.[1];
  const flags =
    '--prod=false --config.confirmModulesPurge=false --config.updateNotifier=false --reporter=append-only';
  // Through a shell, as npx is a batch file on Windows.
  const { status } = spawnSync(`npx --yes ${String(pnpm)} install ${flags}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 'inherit', 'inherit'],
    env: { JOBS: 'max', ...process.env },
  });
  if (status !== 0)
    throw new Error(
      'The packages could not be installed; the cause is above. Where GitHub is out of reach, SQLite is compiled, which needs Python, make and a C++ compiler',
    );
  writeFileSync(stampFile, stampOf(root));
}
