import { defineConfig } from '@playwright/test';
import { HOST_NAME } from './support/qmc';

export default defineConfig({
  projects: [
    { name: 'journeys', testDir: 'journeys' },
    { name: 'installs', testDir: 'installs', timeout: 900_000 },
    { name: 'cluster', testDir: 'cluster' },
    { name: 'benchmarks', testDir: 'benchmarks', workers: 1 },
  ],
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'zh-CN',
    // On a busy machine, a click can miss a dialog or menu whose animation has yet to start.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.QMC_BROWSER || undefined,
      args: [
        // A host name, because 127.0.0.1 is a secure context and would hide what plain HTTP lacks.
        `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
        '--no-proxy-server',
        '--disable-gpu',
        '--disable-quic',
      ],
    },
  },
});
