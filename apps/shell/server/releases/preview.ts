import { accountIdOf, announce, audit, Refusal, sessionOf } from '@qmc/server-kit';
import type { Call, WriteContext } from '@qmc/server-kit';
import { loadConsole, RELEASE_PERMISSIONS } from '../../contract';
import { shellTables } from '../tables';
import { checkKept, passGate } from './gate';
import { getRemote, lockRemote, markUsed, releaseOf } from './registry';
import type { ReleaseKey } from './registry';

/** A preview belongs to one browser's session, and ends with it or with the permission. */
export async function previewsOf({ db, session, actor }: Call): Promise<ReleaseKey[]> {
  if (!session || !actor.grants.has(RELEASE_PERMISSIONS.preview.code)) return [];
  return shellTables(db)
    .selectFrom('releasePreview')
    .selectAll()
    .where('sessionId', '=', session.id)
    .execute();
}

export async function leavePreview(context: WriteContext, call: Call, remote: string): Promise<void> {
  await shellTables(context.db)
    .deleteFrom('releasePreview')
    .where((row) => row.and({ sessionId: sessionOf(call).id, remote }))
    .execute();
  await announce(context, loadConsole.resource, accountIdOf(call));
}

export async function beginPreview(call: Call, key: ReleaseKey): Promise<void> {
  const { remote: name, version } = key;
  await passGate(call, releaseOf(await getRemote(call, name), version), 'preview');
  await call.write(async (context) => {
    const remote = await lockRemote(context, name);
    if (remote.live?.version === version) throw new Refusal(409, `${version} 版已经上线，不需要预览`);
    checkKept(releaseOf(remote, version));
    await markUsed(context, key);
    await leavePreview(context, call, name);
    await shellTables(context.db)
      .insertInto('releasePreview')
      .values({ ...key, sessionId: sessionOf(call).id })
      .execute();
    await audit(context, {
      action: 'preview',
      resource: 'release',
      recordId: `${name}@${version}`,
      summary: `模块 ${name} 预览：${version}`,
    });
  });
}
