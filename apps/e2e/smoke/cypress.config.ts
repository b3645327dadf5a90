import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { defineConfig } from 'cypress';

export default defineConfig({
  viewportWidth: 1366,
  viewportHeight: 768,
  defaultCommandTimeout: 15_000,
  fixturesFolder: false,
  screenshotsFolder: '../test-results/cypress',
  e2e: {
    specPattern: '*.cy.ts',
    supportFile: false,
    setupNodeEvents(on, { baseUrl, projectRoot }) {
      const command = [join(projectRoot, '../../../bin/qmc.js'), 'login-link', 'admin', '--demo'];
      on('task', {
        loginLink: () =>
          execFileSync(process.execPath, [...command, '--server', String(baseUrl)], {
            encoding: 'utf8',
          }).trim(),
      });
    },
  },
});
