import { expect, test } from '@jest/globals';
import { testCommitOn } from './previous';

const adding = (column) => [{ name: '900-trial', adds: { columns: { account: { [column]: 'text' } } } }];
const BACKUPS = ['apps/logs-dictionaries/server/backup/backup.test.ts', '-t', 'operations make a backup'];

test('an added column that makes a query of the previous program ambiguous fails the check, and another passes', async () => {
  await testCommitOn('HEAD', adding('nickname'), BACKUPS);
  await expect(testCommitOn('HEAD', adding('takenAt'), BACKUPS)).rejects.toThrow(
    'fails on the schema after 900-trial',
  );
}, 300_000);
