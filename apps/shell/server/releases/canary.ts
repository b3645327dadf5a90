import { createHash } from 'node:crypto';
import { joinIds, splitIds } from '@qmc/contract';
import { loadRoles, Refusal } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import type { Finding } from '../../contract';
import { shellTables } from '../tables';
import type { CanaryRow } from '../tables';
import { checkKept, passGate } from './gate';
import { recordAndAlert } from './history';
import { getRemote, lockRemote, markUsed, releaseOf } from './registry';
import type { ReleaseKey } from './registry';
import { watchEnd } from './watch-settings';

/** A user keeps one place among the hundred for a release, so raising the share never takes it from anyone. */
export function isInCanary(canary: CanaryRow, accountId: string, roleIds: readonly string[]): boolean {
  const place =
    createHash('sha256').update(`${canary.remote}@${canary.version}:${accountId}`).digest().readUInt32BE() %
    100;
  return place < canary.percent || splitIds(canary.roleIds).some((id) => roleIds.includes(id));
}

async function chosenRoles(
  { db }: Handle,
  wanted: readonly string[],
): Promise<{ id: string; name: string }[]> {
  const roles = await loadRoles(db);
  return [...new Set(wanted)].map((key) => {
    const role = roles.find(({ id }) => id === key) ?? roles.find(({ name }) => name === key);
    if (role) return role;
    throw new Refusal(422, `没有“${key}”这个角色`, {
      en: `There is no role ${JSON.stringify(key)}; there are ${roles.map(({ id, name }) => `${id} (${name})`).join(', ')}`,
    });
  });
}

/** A change of audience starts a new watch, which must not forget who has failed under the one before. */
async function carryFailures(
  { db }: WriteContext,
  { remote, version, watchUntil }: CanaryRow,
  watchedUntil: string | null,
): Promise<void> {
  if (watchUntil === null) return;
  await shellTables(db)
    .updateTable('releaseFailure')
    .set({ watchedUntil })
    .where((row) => row.and({ remote, version, watchedUntil: watchUntil }))
    .execute();
}

export async function beginCanary(
  handle: Handle,
  { remote: name, version, roleIds = [], percent = 0 }: ReleaseKey & { roleIds?: string[]; percent?: number },
): Promise<{ warnings: Finding[] }> {
  const release = releaseOf(await getRemote(handle, name), version);
  const roles = await chosenRoles(handle, roleIds);
  if (roles.length === 0 && percent === 0)
    throw new Refusal(422, '请选择灰度的角色，或填写用户比例', {
      en: 'Say who gets it, with --role or --percent',
    });
  const warnings = await passGate(handle, release, 'promote');

  await handle.write(async (context) => {
    const remote = await lockRemote(context, name);
    if (!remote.live)
      throw new Refusal(409, `模块 ${name} 还没有上线的版本，请直接上线`, {
        en: `${name} has no live release; promote one first`,
      });
    if (remote.live.version === version)
      throw new Refusal(409, `${version} 版已经全量上线`, {
        en: `${name} ${version} is already live for everyone`,
      });
    checkKept(releaseOf(remote, version));
    if (remote.canary) await dropCanary(context, remote.canary);
    const watchUntil = await watchEnd(context);
    if (remote.canary?.version === version) await carryFailures(context, remote.canary, watchUntil);
    await shellTables(context.db)
      .insertInto('canaryRelease')
      .values({
        remote: name,
        version,
        roleIds: joinIds(roles.map(({ id }) => id)),
        percent,
        watchUntil,
      })
      .execute();
    const detail = [...roles.map((role) => role.name), ...(percent > 0 ? [`${percent}% 的用户`] : [])].join(
      '、',
    );
    await recordAndAlert(context, { remote: name, kind: 'canary', version, detail });
  });
  return { warnings };
}

export async function dropCanary(context: WriteContext, canary: CanaryRow): Promise<void> {
  await markUsed(context, canary);
  await shellTables(context.db).deleteFrom('canaryRelease').where('remote', '=', canary.remote).execute();
}

export async function finishCanary(
  context: WriteContext,
  name: string,
  kind: 'end-canary' | 'auto-end-canary',
  reason?: string,
): Promise<{ version: string }> {
  const { canary } = await lockRemote(context, name);
  if (!canary) throw new Refusal(409, `模块 ${name} 没有在灰度的版本`, { en: `${name} has no canary` });
  await dropCanary(context, canary);
  await recordAndAlert(context, {
    remote: name,
    kind,
    version: canary.version,
    detail: reason === '' ? null : reason,
  });
  return canary;
}
