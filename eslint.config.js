import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { NEWER_APIS, NEWER_CSS } from './scripts/test/newer-features.js';

const TESTS = ['**/*.test.ts', '**/{testing,journeys}/**', 'apps/e2e/**'];

const TOO_NEW = 'Chromium 102, the oldest supported browser, lacks this.';
const NEWER_PROPERTIES = Object.entries(NEWER_APIS)
  // Its members have the names of Map's.
  .filter(([owner]) => owner !== 'WeakMap.prototype')
  .flatMap(([owner, members]) =>
    members.map((property) => ({ property, ...(!owner.endsWith('.prototype') && { object: owner }) })),
  )
  // A plain word, such as `size`, is a member of much else.
  .filter(({ object, property }) => object ?? /[A-Z]|^with$/.test(property))
  // The shell adds it.
  .filter(({ object, property }) => `${object}.${property}` !== 'AbortSignal.timeout');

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
    files: [
      '{apps/*,packages/records}/{web,contract}/**',
      'packages/{contract,shared,ui,federation/src/runtime}/**',
    ],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        ...NEWER_PROPERTIES.map((property) => ({ ...property, message: TOO_NEW })),
      ],
      'no-restricted-globals': [
        'error',
        ...NEWER_APIS.globalThis.map((name) => ({ name, message: TOO_NEW })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `Literal[value=${NEWER_CSS}], TemplateElement[value.raw=${NEWER_CSS}]`,
          message: TOO_NEW,
        },
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
