const { execFileSync } = require('node:child_process');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

module.exports = ({ rootDir }) => {
  // The server's worker processes run from its bundle, also when the server itself runs from the sources.
  execFileSync(process.execPath, [join(rootDir, 'scripts/run.js'), 'command'], { stdio: ['ignore', 2, 2] });
  // For the stores that the workers keep until the run ends.
  const folder = (process.env.QMC_TEST_ORIGINALS = mkdtempSync(join(tmpdir(), 'qmc-test-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
};
