// What was done between a backup and its restore is missing here. A domain that could repeat it holds that work,
// until someone who knows has reconciled it.
import { timestamp } from '@qmc/database';
import { announce, audit, readSetting, writeSetting } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';

const SETTING = 'restoreGap';

export interface RestoreGap {
  from: string;
  to: string;
  /** The resources that still wait. */
  held: string[];
}

/** That of the latest restore, unless it was a planned move. It stays on record when all is reconciled. */
export async function restoreGap({ db }: Context): Promise<RestoreGap | undefined> {
  const stored = await readSetting(db, SETTING);
  return stored === undefined ? undefined : (JSON.parse(stored) as RestoreGap);
}

function save({ db }: WriteContext, gap: RestoreGap): Promise<void> {
  return writeSetting(db, SETTING, JSON.stringify(gap));
}

/** The moment after which a held resource's changes are missing. */
export async function heldSince(context: Context, resource: string): Promise<string | undefined> {
  const gap = await restoreGap(context);
  return gap?.held.includes(resource) ? gap.from : undefined;
}

export async function holdUntilReconciled(
  context: WriteContext,
  resource: string,
  takenAt: string,
): Promise<void> {
  const { held = [], from = takenAt } = (await restoreGap(context)) ?? {};
  // The backup may itself have been made before an earlier restore was reconciled.
  await save(context, {
    from: held.length > 0 ? from : takenAt,
    to: timestamp(),
    held: [...new Set([...held, resource])],
  });
}

/** False if it was not held. */
export async function endHold(context: WriteContext, resource: string, summary: string): Promise<boolean> {
  await context.lock(SETTING);
  const gap = await restoreGap(context);
  if (!gap?.held.includes(resource)) return false;
  await save(context, { ...gap, held: gap.held.filter((each) => each !== resource) });
  await audit(context, { action: 'reconcile', resource, summary });
  await announce(context, resource);
  return true;
}

/** For a planned move: nobody has worked since the backup, so nothing is missing. */
export async function closeGap(context: WriteContext): Promise<void> {
  for (const resource of (await restoreGap(context))?.held ?? [])
    await endHold(context, resource, '确认是计划内迁移，备份之后没有人使用过系统');
  await context.db.deleteFrom('storeSetting').where('name', '=', SETTING).execute();
}
