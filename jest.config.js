// Far from Asia/Shanghai, so that a date taken from the machine's own zone fails a test.
process.env.TZ = 'America/Los_Angeles';

const HARNESS = '<rootDir>/apps/server/testing';

const common = {
  moduleNameMapper: {
    '^@qmc/testing$': `${HARNESS}/index.ts`,
    '^@qmc/testing/command$': `${HARNESS}/command.ts`,
    '^@qmc/testing/console$': `${HARNESS}/console/index.ts`,
  },
  cacheDirectory: '<rootDir>/node_modules/.cache/jest',
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

// Jest cannot load ES modules on Node 20, so these are compiled like our own code.
const ES_MODULES = ['(@fastify\\+)?cookie', 'htmlparser2', 'dom[a-z-]+', 'entities'];

const withoutServer = {
  ...common,
  transform: {
    '\\.[jt]sx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript' },
          transform: { react: { runtime: 'automatic' } },
        },
      },
    ],
  },
  // Looking up a global is slow in Jest's sandbox.
  sandboxInjectedGlobals: ['Object', 'Array', 'String', 'Number', 'Math', 'JSON'],
  transformIgnorePatterns: [`node_modules/\\.pnpm/(?!(${ES_MODULES.join('|')})@)`],
};

// Large libraries that tests import. Like the product, a worker loads them only once.
const LOADED_ONCE = [
  ...['better-sqlite3', 'pg', 'kysely', 'zod', 'sharp', 'mailparser', 'smtp-server', 'oidc-provider'],
  ...['fast-check', '@testing-library\\+(dom|user-event)'],
];

const withServer = {
  ...common,
  transform: { '\\.[cm]?[jt]s$': `${HARNESS}/jest/transform.cjs` },
  transformIgnorePatterns: [`node_modules/\\.pnpm/(?!(${LOADED_ONCE.join('|')})@)`],
  testEnvironment: `${HARNESS}/jest/environment.cjs`,
  // A spy on the shared server must end with its test.
  restoreMocks: true,
  // What the sandbox is given must outlive it.
  testEnvironmentOptions: { globalsCleanup: 'off' },
};

// Below these, a test has a server and a store unless it is named *.unit.test.ts.
const SERVER =
  '**/{apps/*/server,apps/server,packages/server-kit,packages/records/server}/**/!(*.unit).test.ts';
const SCREENS = '**/*.ui.test.ts';
const TOOLING = '**/scripts/**/*.test.ts';

export default {
  // Only to end a test that hangs: a busy machine can be several times slower.
  testTimeout: 180_000,
  maxWorkers: 2,
  globalSetup: `${HARNESS}/jest/set-up.cjs`,
  projects: [
    {
      ...withoutServer,
      displayName: 'unit',
      testMatch: ['**/*.test.ts', `!${SERVER}`, `!${SCREENS}`, `!${TOOLING}`],
    },
    // These run again on PostgreSQL.
    { ...withServer, displayName: 'server', testMatch: [SERVER] },
    { ...withServer, displayName: 'screens', testMatch: [SCREENS] },
    { ...withoutServer, displayName: 'tooling', testMatch: [TOOLING] },
  ],
};
