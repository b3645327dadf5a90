import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { ROOT } from '../workspace';

const { publish } = load(readFileSync(join(ROOT, '.github/workflows/publish.yml'), 'utf8')).jobs;

test('a remote is published only after its own checks have passed, and they never see the token', () => {
  const at = publish.steps.findIndex(({ run }) => run?.includes('release publish'));
  const earlier = publish.steps.slice(0, at);
  expect(earlier.map(({ run }) => run)).toEqual(
    expect.arrayContaining(['npm test -- "$REMOTE"', 'npm run api -- --check']),
  );
  expect(publish.steps.filter((step) => 'if' in step || 'continue-on-error' in step)).toEqual([]);
  expect(JSON.stringify([publish.env, earlier])).not.toContain('secrets.');
});

test("one remote's failure does not hold back another", () => {
  expect(publish).toMatchObject({ needs: 'choose', strategy: { 'fail-fast': false } });
});
