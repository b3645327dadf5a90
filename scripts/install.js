import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'node_modules/.qmc-installed';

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
 * @param {string} root
 * @returns {void}
 */
export function markInstalled(root) {
  writeFileSync(join(root, STAMP), stampOf(root));
}

/**
 * @param {string} root
 * @param {string} command
 * @param {'inherit' | 'pipe'} output
 * @returns {import('node:child_process').SpawnSyncReturns<string>}
 */
function runPnpm(root, command, output) {
  const pnpm = /"packageManager": "(.+)"/.exec(readFileSync(join(root, 'package.json'), 'utf8'))?.[1];
  const quiet =
    '--config.confirmModulesPurge=false --config.updateNotifier=false --reporter=append-only --loglevel=info';
  // Through a shell, as npx is a batch file on Windows.
  const result = spawnSync(`npx --yes ${String(pnpm)} ${command} ${quiet}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', output, output],
    encoding: 'utf8',
    env: { JOBS: 'max', ...process.env },
  });
  if (result.status === 0) markInstalled(root);
  return result;
}

/**
 * @param {string} root
 * @returns {boolean}
 */
function sqliteLoads(root) {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  return spawnSync(process.execPath, ['--input-type=commonjs', '--eval', probe], { cwd: root }).status === 0;
}

/**
 * @param {string} root
 * @param {string} command
 * @returns {void}
 */
function mustRunPnpm(root, command) {
  if (runPnpm(root, command, 'inherit').status !== 0)
    throw new Error(
      'The packages could not be installed; the cause is above. Where no binary of SQLite can be downloaded, it is compiled, which needs Python, make and a C++ compiler',
    );
}

/**
 * Installs the workspace's packages with the pinned pnpm, unless they are installed already.
 * @param {string} root
 * @returns {void}
 */
export function install(root) {
  // An `npm install` has laid the packages out its own way, which pnpm cannot build on.
  if (existsSync(join(root, 'node_modules/.package-lock.json')))
    rmSync(join(root, 'node_modules'), { recursive: true });
  const stampFile = join(root, STAMP);
  if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stampOf(root)) {
    console.log('Installing packages. The first time takes a few minutes if SQLite has to be compiled.');
    mustRunPnpm(root, 'install --prod=false');
  }
  // An install keeps a binding that was built for another Node, and does not notice a missing one.
  if (!sqliteLoads(root)) {
    console.log(`Building SQLite's binding for Node ${process.versions.node}.`);
    mustRunPnpm(root, 'rebuild better-sqlite3 --config.ignoreScripts=false');
  }
}

/**
 * Enters a new package of the workspace in the lock file and links it, printing nothing.
 * @param {string} root
 * @returns {void}
 */
export function link(root) {
  const { status, signal, stdout, stderr } = runPnpm(
    root,
    'install --prod=false --no-frozen-lockfile --prefer-offline',
    'pipe',
  );
  if (status === 0) return;
  if (signal) throw new Error(`pnpm was stopped by ${signal}`);
  const output = `${stdout}\n${stderr}`.trim();
  const cause = /.*(ERR_|error).*/i.exec(output)?.[0] ?? output.split('\n').at(-1);
  throw new Error(`pnpm could not link the package: ${String(cause).trim()}`);
}
