import { upsert } from '@qmc/server-kit';
import { MINUTE, Refusal, timestamp } from '@qmc/server-kit';
import type { Flag, Handle, WriteContext } from '@qmc/server-kit';
import { SECOND_ROLLBACK_MINUTES } from '../../contract';
import type { ReleaseMove } from '../../contract';
import { shellTables } from '../tables';
import { dropCanary } from './canary';
import { checkKept, passGate } from './gate';
import { recordAndAlert, recordEvent } from './history';
import { getRemote, goodReleases, lockRemote, markUsed, releaseOf } from './registry';
import type { Remote } from './registry';
import { watchEnd } from './watch-settings';

interface Move {
  kind: 'promote' | 'rollback' | 'auto-rollback';
  version: string;
  reason?: string;
}

interface Request {
  remote: string;
  from?: string;
  reason?: string;
}

/** Moves the live row of a locked remote, and returns the canary that this ended. */
export async function makeLive(
  context: WriteContext,
  remote: Remote,
  { kind, version, reason }: Move,
  chosen: Flag,
): Promise<string | null> {
  const db = shellTables(context.db);
  const { name, live, canary } = remote;
  const previous = live?.version ?? null;
  const event = { remote: name, kind, version, previous, detail: reason === '' ? null : reason };
  // Only a promotion is watched, so one rollback can never lead to another.
  const watchUntil =
    version === previous ? live?.watchUntil : kind === 'promote' && previous ? await watchEnd(context) : null;
  await upsert(db, 'liveRelease', { remote: name }, { version, chosen, watchUntil });
  if (version === previous) {
    if (live?.chosen !== chosen)
      await recordEvent(context, { ...event, kind: 'promote', detail: '固定在这个版本，升级不再替换它' });
    return null;
  }

  if (live) await markUsed(context, live);
  // Whoever previewed it now has it like everyone else.
  await db
    .deleteFrom('releasePreview')
    .where((row) => row.and({ remote: name, version }))
    .execute();
  // The server's own promotions come with an upgrade, which its operator knows of.
  await (chosen ? recordAndAlert : recordEvent)(context, event);
  // A canary is built on what was live, so after a rollback it would keep the fault with its users.
  if (!canary || (!chosen && canary.version !== version)) return null;
  await dropCanary(context, canary);
  if (canary.version === version) return null;
  await recordEvent(context, {
    remote: name,
    kind: 'end-canary',
    version: canary.version,
    detail: '线上版本已更换',
  });
  return canary.version;
}

function overtaken({ name, live, moves: [latest] }: Remote, advice: [zh: string, en: string]): Refusal {
  const [now, who] = [live?.version ?? '-', latest?.actorLogin ?? '-'];
  return new Refusal(409, `模块 ${name} 刚被 ${who} 换成了 ${now} 版，${advice[0]}`, {
    reason: 'stale',
    en: `${who} has just moved ${name} to ${now}; ${advice[1]}`,
  });
}

/** Of two moves that start from one release, the first wins and the second is told so. */
async function moveFrom(
  handle: Handle,
  seen: Remote,
  move: Move & { kind: 'promote' | 'rollback' },
  from = seen.live?.version,
): Promise<ReleaseMove> {
  const checkUnmoved = (remote: Remote): void => {
    if (remote.live?.version !== from)
      throw overtaken(remote, ['请看过最新状态后再决定', 'see qmc release list before you try again']);
  };
  if (
    from !== undefined &&
    from !== seen.live?.version &&
    !seen.moves.some((each) => each.version === from)
  ) {
    throw new Refusal(409, `模块 ${seen.name} 的 ${from} 版没有上线过`, {
      en: `${seen.name} ${from} has never been live; ${seen.live?.version ?? 'nothing'} is`,
    });
  }
  checkUnmoved(seen);
  const { version, kind } = move;
  const warnings = await passGate(handle, releaseOf(seen, version), kind);
  return handle.write(async (context) => {
    const remote = await lockRemote(context, seen.name);
    checkUnmoved(remote);
    checkKept(releaseOf(remote, version));
    const endedCanary = await makeLive(context, remote, move, 1);
    return { remote: remote.name, version, previous: from ?? null, warnings, endedCanary };
  });
}

/** Promoting the live release changes nothing for users, but keeps upgrades from replacing it. */
export async function promote(
  handle: Handle,
  { remote, version, from, reason }: Request & { version: string },
): Promise<ReleaseMove> {
  return moveFrom(handle, await getRemote(handle, remote), { kind: 'promote', version, reason }, from);
}

export async function rollBack(
  handle: Handle,
  { remote, to, from, reason }: Request & { to?: string },
): Promise<ReleaseMove> {
  const seen = await getRemote(handle, remote);
  const [latest] = seen.moves;
  if (!latest) {
    throw new Refusal(409, `模块 ${remote} 还没有上线的版本`, {
      en: `${remote} has no live release; promote one`,
    });
  }
  const justDone =
    latest.kind !== 'promote' &&
    latest.actorLogin !== handle.actor.login &&
    latest.at > timestamp(-SECOND_ROLLBACK_MINUTES * MINUTE);
  if (justDone && (to ?? from) === undefined)
    throw overtaken(seen, ['要再往前回滚，请指定版本', 'to go further back, name the release with --to']);
  const version = to ?? goodReleases(seen)[0]?.version;
  if (version === undefined) {
    throw new Refusal(409, `模块 ${remote} 没有可回滚到的更早版本`, {
      en: `${remote} has no earlier release that was live and not rolled back; name one with --to`,
    });
  }
  return moveFrom(handle, seen, { kind: 'rollback', version, reason }, from);
}

/** Makes a bundled build live unless an operator chose the live release. Returns what is live afterwards. */
export async function promoteBundled(context: WriteContext, name: string, version: string): Promise<string> {
  const remote = await lockRemote(context, name);
  if (remote.live && (remote.live.chosen === 1 || remote.live.version === version))
    return remote.live.version;
  await makeLive(context, remote, { kind: 'promote', version }, 0);
  return version;
}
