import { randomBytes } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const POSTGRES = process.env.QMC_TEST_DATABASE_URL;

async function onPostgres(statement) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function removeStore({ name, dataDir }) {
  if (POSTGRES) await onPostgres(`drop database ${name} with (force)`);
  await rm(dataDir, { recursive: true });
}

/**
 * A place for a store: SQLite, or a new database where QMC_TEST_DATABASE_URL names a PostgreSQL server. It
 * starts as a copy of `original`, if given.
 */
export async function emptyStore(original?, parent = tmpdir()) {
  const dataDir = await mkdtemp(join(parent, 'qmc-test-'));
  const name = `test_${randomBytes(6).toString('hex')}`;
  if (POSTGRES) await onPostgres(`create database ${name} template ${original?.name ?? 'template1'}`);
  if (original) await cp(original.dataDir, dataDir, { recursive: true });
  return {
    name,
    dataDir,
    databaseUrl: POSTGRES ? new URL(`/${name}`, POSTGRES).href : undefined,
    remove: () => removeStore({ name, dataDir }),
  };
}
