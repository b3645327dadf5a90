const common = {
  transform: {
    '\\.[jt]sx?$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }],
  },
  // Jest cannot load ES modules on Node 20, so these are compiled like our own code.
  transformIgnorePatterns: ['node_modules/\\.pnpm/(?!(@fastify\\+)?cookie@)'],
  moduleNameMapper: { '^@qmc/testing$': '<rootDir>/apps/server/testing/index.ts' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

const SERVER_TESTS = [
  '**/apps/*/server/**/*.test.ts',
  '**/apps/server/**/*.test.ts',
  '**/packages/server-kit/**/*.test.ts',
];

export default {
  testTimeout: 60_000,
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
