import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/{testing,journeys}/**', 'apps/e2e/**'];

export default defineConfig(
  globalIgnores(['dist', 'qmc-data', 'qmc-demo-data', 'apps/e2e/test-results']),
  js.configs.recommended,
  // The rules that need types, and React's, are in .oxlintrc.json.
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      // The type checker knows the globals.
      'no-undef': 'off',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{apps/*,packages/records}/{web,contract}/**', 'packages/{contract,shared,ui}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        ...['toSorted', 'toReversed', 'toSpliced', 'with'].map((property) => ({
          property,
          message: 'Chrome 109 lacks it, and the build adds no polyfill. Copy the array and change the copy.',
        })),
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
