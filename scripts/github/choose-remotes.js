// Prints the matrix of .github/workflows/publish.yml. Plain JavaScript, so that a push which changes no remote
// installs nothing.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const { EVENT, BEFORE = '', REMOTE = '', VERSION = '', RUN_NUMBER = '' } = process.env;

const remotes = readdirSync('apps')
  .filter((app) => /^(?!shell$)[a-z][a-z0-9-]*$/.test(app))
  .filter((app) => ['package.json', 'web'].every((part) => existsSync(`apps/${app}/${part}`)))
  .sort();

/** @returns {string[]} */
function chosen() {
  if (remotes.includes(REMOTE.trim())) return [REMOTE.trim()];
  throw new Error(`${JSON.stringify(REMOTE)} is not a remote; there are ${remotes.join(', ')}`);
}

/** @returns {string[]} */
function changed() {
  // GitHub's sign for the push that made the branch.
  if (/^0+$/.test(BEFORE)) return remotes;
  if (!/^[0-9a-f]{40,64}$/.test(BEFORE))
    throw new Error('BEFORE must be the commit that the push started from');
  return remotes.filter((remote) => {
    const { status } = spawnSync('git', ['diff', '--quiet', BEFORE, 'HEAD', '--', `apps/${remote}/`]);
    if (status === 0 || status === 1) return status === 1;
    throw new Error(
      `Git has no commit ${BEFORE}, as after a forced push; run this workflow by hand for each remote`,
    );
  });
}

/**
 * @param {string} remote
 * @returns {string}
 */
function versionOf(remote) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(`apps/${remote}/package.json`, 'utf8'));
  const version = VERSION.trim() || `${/** @type {{ version: string }} */ (manifest).version}-r${RUN_NUMBER}`;
  if (/^[0-9A-Za-z][\w.+-]{0,63}$/.test(version)) return version;
  throw new Error(`${JSON.stringify(version)} is not a version; use up to 64 letters, digits and . _ + -`);
}

try {
  const names = EVENT === 'workflow_dispatch' ? chosen() : changed();
  console.log(`releases=${JSON.stringify(names.map((remote) => ({ remote, version: versionOf(remote) })))}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
