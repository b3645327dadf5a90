import { defineConfig } from '@playwright/test';
import { HOST_NAME } from './support/qmc';

function browser(...args: string[]) {
  return {
    executablePath: process.env.QMC_BROWSER || undefined,
    args: [
      // A host name, because 127.0.0.1 is a secure context and would hide what plain HTTP lacks.
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
      ...args,
    ],
  };
}

const V8_FLAGS = [
  // No page lives long enough for the optimising compilers to pay, and no core is free for helper threads.
  ...['--no-opt', '--no-maglev', '--min-semi-space-size=32', '--single-threaded'],
  // Or a script would be parsed again as it arrives, although the page still has it compiled.
  ...['--no-script-streaming', '--no-flush-bytecode'],
];

const journeys = {
  testDir: '..',
  testMatch: '*/journeys/**/*.spec.ts',
  use: {
    // Emptied between tests. Its page keeps the compiled scripts, which halves the cost of a load.
    reuseContext: true,
    launchOptions: browser(`--js-flags=${V8_FLAGS.join(' ')}`),
  },
};

export default defineConfig({
  projects: [
    { ...journeys, name: 'journeys', grepInvert: /@servers/ },
    // First, so that the next fill the time in which its last tests wait.
    { name: 'cluster', testDir: 'cluster' },
    // Those that kill, restart or add a server, each start of which costs seconds.
    { ...journeys, name: 'servers', grep: /@servers/ },
    { name: 'tooling', testDir: 'tooling', workers: 2, timeout: 540_000 },
    { name: 'installs', testDir: 'installs', workers: 2, timeout: 900_000 },
    { name: 'screenshots', testDir: 'screenshots', workers: 2 },
    // A server that has run before would be warmer, and would have used more memory.
    { name: 'benchmarks', testDir: 'benchmarks', workers: 1, use: { sharesServer: false } },
  ],
  fullyParallel: true,
  // One more than two cores, as a test often waits for its page.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'zh-CN',
    // On a busy machine, a click can miss a dialog or menu whose animation has yet to start.
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: browser(),
  },
});
