// Far from Asia/Shanghai, so that a date taken from the machine's own zone fails a test.
process.env.TZ = 'America/Los_Angeles';

// Jest cannot load ES modules on Node 20, so these are compiled like our own code.
const ES_MODULES = ['(@fastify\\+)?cookie', 'htmlparser2', 'dom[a-z-]+', 'entities'];

const common = {
  transform: {
    '\\.[jt]sx?$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }],
  },
  transformIgnorePatterns: [`node_modules/\\.pnpm/(?!(${ES_MODULES.join('|')})@)`],
  moduleNameMapper: { '^@qmc/testing$': '<rootDir>/apps/server/testing/index.ts' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  // Looking up a global is slow in Jest's sandbox, and the query builder does it for every node.
  sandboxInjectedGlobals: ['Object', 'Array', 'String', 'Number', 'Boolean', 'Math', 'JSON', 'Reflect'],
};

const SERVER_TESTS = [
  '**/apps/*/server/**/*.test.ts',
  '**/apps/server/**/*.test.ts',
  '**/packages/server-kit/**/*.test.ts',
];

export default {
  // Only to end a test that hangs: a busy machine can be several times slower.
  testTimeout: 180_000,
  maxWorkers: 2,
  // A worker keeps some of every file that it ran, and collecting garbage slows as it grows.
  workerIdleMemoryLimit: '700MB',
  globalSetup: '<rootDir>/apps/server/testing/originals-setup.ts',
  globalTeardown: '<rootDir>/apps/server/testing/originals-teardown.ts',
  projects: [
    // These run again on PostgreSQL.
    { ...common, displayName: 'server', testMatch: SERVER_TESTS },
    {
      ...common,
      displayName: 'unit',
      testMatch: ['**/*.test.ts', ...SERVER_TESTS.map((glob) => `!${glob}`)],
    },
  ],
};
