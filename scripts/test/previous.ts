import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { describeServer } from '../api/server-description';
import type { Added } from '../api/server-description';
import { ROOT } from '../workspace';
import { testEnvironment } from './steps';
import { OTHER_COMMITS, unpackCommit } from './unpack-commit';

/** More than one push brings. Each earlier migration was tried in its time. */
const COMMITS = 60;

function git(...args: string[]): string[] {
  return spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' }).stdout.split('\n').filter(Boolean);
}

/** The last commit without a migration. Undefined if that is long ago. */
function commitBefore({ owner, name }: Added): string | undefined {
  const text = `name: '${name}'`;
  const sources = [
    '--',
    owner === 'foundation' ? 'packages' : `apps/${String(owner)}`,
    ':!*.test.ts',
    ':!*.spec.ts',
  ];
  if (git('grep', '-lF', text, 'HEAD', ...sources).length === 0) return git('rev-parse', 'HEAD')[0];
  const recent = git('rev-list', `--max-count=${COMMITS}`, 'HEAD');
  const [adding] = git('log', '--format=%H', '--reverse', `-S${text}`, ...sources);
  return adding && recent.includes(adding)
    ? git('rev-parse', '--verify', '--quiet', `${adding}^`)[0]
    : undefined;
}

/** A table that it has never heard of cannot trouble a program. */
function tablesChanged({ adds }: Added): string[] {
  return Object.keys({ ...adds.columns });
}

/** The folders of a commit whose server code names one of these tables. */
function foldersUsing(commit: string, tables: readonly string[]): string[] {
  const patterns = tables.flatMap((table) => ['-e', `'${table}['. ]`]);
  const files = git(
    'grep',
    '-l',
    ...patterns,
    commit,
    '--',
    'apps/*/server',
    'apps/*/server/*',
    'apps/*/contract/*',
    'packages',
  );
  return [
    ...new Set(
      files.map((file) =>
        file
          .slice(commit.length + 1)
          .split('/', 2)
          .join('/'),
      ),
    ),
  ];
}

/** Runs a commit's own server tests, on stores that also have these migrations. Rejects if one fails. */
export async function testCommitOn(
  commit: string,
  migrations: readonly Added[],
  patterns: readonly string[],
): Promise<void> {
  const folder = join(OTHER_COMMITS, `previous-${randomUUID()}`);
  try {
    unpackCommit(commit, folder);
    const env = {
      ...process.env,
      ...testEnvironment(),
      QMC_TEST_NEWER_MIGRATIONS: JSON.stringify(
        migrations.map(({ adds }, at) => ({ name: String(at), adds })),
      ),
    };
    const { status } = spawnSync(process.execPath, ['scripts/run.js', 'test:server', ...patterns], {
      cwd: folder,
      env,
      stdio: 'inherit',
    });
    if (status !== 0)
      throw new Error(
        `The program of ${commit.slice(0, 7)} fails on the schema after ${migrations.map(({ name }) => name).join(', ')}; choose other column names, or write the migration with \`up\`, which needs a stop`,
      );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** `npm run test:previous`: each recent compatible migration, under the program before it. */
export async function testPrevious(): Promise<void> {
  const { compatibleMigrations } = await describeServer();
  const byCommit = new Map<string, Added[]>();
  for (const migration of compatibleMigrations.filter((each) => tablesChanged(each).length > 0)) {
    const commit = commitBefore(migration);
    if (commit) byCommit.set(commit, [...(byCommit.get(commit) ?? []), migration]);
  }
  if (byCommit.size === 0)
    console.log(`No compatible migration of the last ${COMMITS} commits adds a column.`);
  for (const [commit, migrations] of byCommit) {
    const folders = foldersUsing(commit, migrations.flatMap(tablesChanged));
    // Without any, the tables are as new as the migrations.
    if (folders.length > 0) await testCommitOn(commit, migrations, folders);
  }
}
