import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';

const SETTINGS = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];

/** A new git repository for each test of the file. */
export function useRepository() {
  const repository = {
    root: '',
    git: (...args) =>
      execFileSync('git', [...SETTINGS.flatMap((each) => ['-c', each]), ...args], {
        cwd: repository.root,
        encoding: 'utf8',
        stdio: 'pipe',
      }).trim(),
    write(files) {
      for (const [file, text] of Object.entries(files)) {
        mkdirSync(dirname(join(repository.root, file)), { recursive: true });
        writeFileSync(join(repository.root, file), text);
      }
    },
    commit(files = {}) {
      repository.write(files);
      repository.git('add', '--all');
      repository.git('commit', '--message=Change');
      return repository.git('rev-parse', 'HEAD');
    },
  };
  beforeEach(() => {
    repository.root = mkdtempSync(join(tmpdir(), 'qmc-test-'));
    repository.git('init', '--initial-branch=main');
  });
  afterEach(() => rmSync(repository.root, { recursive: true }));
  return repository;
}
