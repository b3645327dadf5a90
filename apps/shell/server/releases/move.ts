import { announce, audit, holdersOf, notify, Refusal, timestamp } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { loadConsole } from '../../contract';
import type { ReleaseMove } from '../../contract';
import { shellTables } from '../tables';
import type { ReleaseMoveRow } from '../tables';
import { findRelease, lastGoodOf, movesOf } from './read-releases';

async function requireRelease(context: WriteContext, remote: string, version: string): Promise<void> {
  if (await findRelease(context, remote, version)) return;
  throw new Refusal(404, `模块 ${remote} 没有 ${version} 这个版本`, {
    en: `${remote} has no published release ${version}; see qmc release list`,
  });
}

async function makeLive(
  context: WriteContext,
  { remote, version, kind }: Pick<ReleaseMoveRow, 'remote' | 'version' | 'kind'>,
  chosen: 0 | 1,
): Promise<ReleaseMove> {
  const db = shellTables(context.db);
  await requireRelease(context, remote, version);
  const [latest] = await movesOf(context, remote);
  const previous = latest?.version ?? null;
  await db
    .insertInto('liveRelease')
    .values({ remote, version, chosen })
    .onConflict((conflict) => conflict.column('remote').doUpdateSet({ version, chosen }))
    .execute();
  if (version !== previous) {
    const step = (latest?.step ?? 0) + 1;
    await db
      .insertInto('releaseMove')
      .values({ remote, step, kind, version, previous, at: timestamp(), actorLogin: context.actor.login })
      .execute();
  }
  const summary = `${kind === 'promote' ? '上线' : '回滚'}模块 ${remote}：${previous ?? '无'} → ${version}`;
  await audit(context, { action: kind, resource: 'release', recordId: `${remote}@${version}`, summary });
  await announce(context, loadConsole.resource);
  // The server's own promotions come with an upgrade, which its operator knows of.
  if (chosen === 1 && version !== previous) {
    await notify(context, await holdersOf(context, 'release:promote'), {
      level: kind === 'promote' ? 'info' : 'warning',
      title: `${context.actor.login} ${kind === 'promote' ? '上线' : '回滚'}了模块 ${remote}`,
      body: `${previous ?? '无'} → ${version}`,
    });
  }
  return { remote, version, previous };
}

/** Promoting the live release changes nothing for users, but keeps upgrades from replacing it. */
export async function promote(context: WriteContext, remote: string, version: string): Promise<ReleaseMove> {
  await context.lock(`release:${remote}`);
  return makeLive(context, { remote, version, kind: 'promote' }, 1);
}

export async function rollBack(context: WriteContext, remote: string, to?: string): Promise<ReleaseMove> {
  await context.lock(`release:${remote}`);
  const moves = await movesOf(context, remote);
  if (moves.length === 0) {
    throw new Refusal(404, `模块 ${remote} 没有上线的版本`, {
      en: `No remote named ${remote} is live; see qmc release list`,
    });
  }
  const version = to ?? lastGoodOf(moves);
  if (version === undefined) {
    throw new Refusal(409, `模块 ${remote} 没有可回滚到的更早版本`, {
      en: `${remote} has no earlier release that was live and never rolled back; name one with --to`,
    });
  }
  return makeLive(context, { remote, version, kind: 'rollback' }, 1);
}

/** Makes a bundled build live unless an operator chose the live release. Returns what is live afterwards. */
export async function promoteBundled(
  context: WriteContext,
  remote: string,
  version: string,
): Promise<string> {
  await context.lock(`release:${remote}`);
  const live = await shellTables(context.db)
    .selectFrom('liveRelease')
    .selectAll()
    .where('remote', '=', remote)
    .executeTakeFirst();
  if (live && (live.chosen === 1 || live.version === version)) return live.version;
  return (await makeLive(context, { remote, version, kind: 'promote' }, 0)).version;
}
