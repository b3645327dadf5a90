// The builds of the server that run on this store. During an upgrade there are two, and a release must suit both.
import { apiDocument } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import { inputOf } from '@qmc/federation/release';
import type { OperationInput, Provided } from '@qmc/federation/release';
import { registered, runningInstances, upsert } from '@qmc/server-kit';
import type { Catalog, Context, WriteContext } from '@qmc/server-kit';
import { shellTables } from '../tables';

/** What the gate asks of a server. */
export interface Served {
  permissions: readonly string[];
  /** By `METHOD path`. */
  inputOf: (call: string) => OperationInput | undefined;
}

export interface Program {
  version: string;
  /** What its shell shares. */
  provided: Provided;
  /** The version of each remote that came with it. */
  bundled: Record<string, string>;
  /** `provided` as it is stored, for telling whether it has changed. */
  stamp: string;
}

function operationsOf({ modules }: Catalog): Map<string, Operation> {
  const operations = [apiDocument, ...registered({ modules }, 'routes').map(({ operation }) => operation)];
  return new Map(operations.map((operation) => [`${operation.method} ${operation.path}`, operation]));
}

export function servedHere(catalog: Catalog): Served {
  const operations = operationsOf(catalog);
  return {
    permissions: [...catalog.permissions.keys()],
    inputOf(call) {
      const operation = operations.get(call);
      return operation && inputOf(operation);
    },
  };
}

export async function servedBy({ db }: Context, version: string): Promise<Served> {
  const { serves } = await shellTables(db)
    .selectFrom('program')
    .select('serves')
    .where('version', '=', version)
    .executeTakeFirstOrThrow();
  const { permissions, inputs } = JSON.parse(serves) as {
    permissions: string[];
    inputs: [string, OperationInput][];
  };
  const byCall = new Map(inputs);
  return { permissions, inputOf: (call) => byCall.get(call) };
}

/** Tells the gate, on every instance, what this program can run. */
export async function recordProgram(
  context: WriteContext,
  { version, provided, bundled }: Omit<Program, 'stamp'>,
): Promise<void> {
  const { catalog } = context;
  const db = shellTables(context.db);
  await context.lock('programs');
  const known = await db
    .selectFrom('program')
    .select('serves')
    .where('version', '=', version)
    .executeTakeFirst();
  // Describing every input takes a part of a second, so only a program's first start does it.
  const serves =
    known?.serves ??
    JSON.stringify({
      permissions: [...catalog.permissions.keys()],
      inputs: [...operationsOf(catalog)].map(([call, operation]) => [call, inputOf(operation)]),
    });
  await upsert(
    db,
    'program',
    { version },
    { serves, provided: JSON.stringify(provided), bundled: JSON.stringify(bundled) },
  );
}

/** This server counts even if it has missed its heartbeats. */
export async function runningVersions({ db, catalog }: Context): Promise<string[]> {
  const all = [catalog, ...(await runningInstances(db))].flatMap(({ version }) => version ?? []);
  return [...new Set(all)].sort();
}

/** Without those that are still starting, which answer nobody yet. */
export async function runningPrograms(context: Context): Promise<Program[]> {
  const rows = await shellTables(context.db)
    .selectFrom('program')
    .select(['version', 'provided', 'bundled'])
    .where('version', 'in', ['', ...(await runningVersions(context))])
    .orderBy('version')
    .execute();
  return rows.map(({ version, provided, bundled }) => ({
    version,
    provided: JSON.parse(provided) as Provided,
    bundled: JSON.parse(bundled) as Program['bundled'],
    stamp: provided,
  }));
}

/** The builds of a remote that came with the running programs. */
export function bundledVersions(programs: readonly Program[], remote: string): string[] {
  return programs.flatMap(({ bundled }) => (Object.hasOwn(bundled, remote) ? String(bundled[remote]) : []));
}
