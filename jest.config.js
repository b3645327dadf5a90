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
