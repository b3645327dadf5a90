import type { OutputOf } from '@qmc/contract';
import { announce, runningInstances, timestamp } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { listServers } from '../../contract';
import { shellTables } from '../tables';

const CHANGES_LISTED = 50;

/** Enters a program in the server's history, unless it was the last one there or has been running all along. */
export async function recordStart(context: WriteContext, version: string): Promise<void> {
  const db = shellTables(context.db);
  await context.lock('programs');
  const last = await db
    .selectFrom('programChange')
    .selectAll()
    .orderBy('step', 'desc')
    .limit(1)
    .executeTakeFirst();
  const alike = (await runningInstances(context.db)).filter((instance) => instance.version === version);
  if (last?.version === version || (last && alike.some(({ startedAt }) => String(startedAt) < last.at)))
    return;
  const applied = await db
    .selectFrom('schemaMigration')
    .select('id')
    .where('appliedAt', '>', last?.at ?? '')
    .orderBy('appliedAt')
    .execute();
  const migrations = JSON.stringify(last ? applied.map(({ id }) => id) : []);
  await db
    .insertInto('programChange')
    .values({ step: (last?.step ?? 0) + 1, version, at: timestamp(), migrations })
    .execute();
  await announce(context, listServers.resource);
}

export async function readServers({ db }: Context): Promise<OutputOf<typeof listServers>> {
  const instances = (await runningInstances(db)).map(({ id, name, version, startedAt }) => ({
    id,
    name,
    version,
    startedAt,
  }));
  const compatible = (await db.selectFrom('schemaAddition').select('id').execute()).map(({ id }) => id);
  const rows = await shellTables(db).selectFrom('programChange').selectAll().orderBy('step').execute();
  const firstStep = (version: string): number => rows.findIndex((row) => row.version === version);
  const changes = rows.map(({ step, version, at, migrations }, index) => {
    const previous = rows[index - 1]?.version ?? null;
    const ids = JSON.parse(migrations) as string[];
    const kind = previous === null ? 'start' : firstStep(version) < firstStep(previous) ? 'back' : 'upgrade';
    return {
      step,
      at,
      kind,
      version,
      previous,
      migrations: ids,
      neededStop: ids.some((id) => !compatible.includes(id)),
    };
  });
  return {
    instances: instances.sort((one, other) => String(one.name).localeCompare(String(other.name))),
    changes: changes.reverse().slice(0, CHANGES_LISTED),
  };
}
