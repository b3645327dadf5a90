import {
  announce,
  audit,
  changesBetween,
  MINUTE,
  readSetting,
  timestamp,
  writeSetting,
} from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { listRemotes } from '../../contract';
import type { WatchSettings } from '../../contract';

const SETTING = 'release.watch';
const DEFAULTS: WatchSettings = { users: 2, minutes: 60 };
const LABELS = { users: '出错用户数', minutes: '观察分钟数' };

export async function readWatch({ db }: Context): Promise<WatchSettings> {
  return { ...DEFAULTS, ...(JSON.parse((await readSetting(db, SETTING)) ?? '{}') as Partial<WatchSettings>) };
}

/** When a watch that began now would end. */
export async function watchEnd(context: Context): Promise<string | null> {
  const { minutes } = await readWatch(context);
  return minutes > 0 ? timestamp(minutes * MINUTE) : null;
}

/** The end of a watch, if it is still on. Turning automatic rollback off stops those under way too. */
export function runningWatch({ minutes }: WatchSettings, until: string | null | undefined): string | null {
  return minutes > 0 && until && until > timestamp() ? until : null;
}

export async function changeWatch(
  context: WriteContext,
  wanted: Partial<WatchSettings>,
): Promise<WatchSettings> {
  await context.lock(SETTING);
  const before = await readWatch(context);
  const after = { users: wanted.users ?? before.users, minutes: wanted.minutes ?? before.minutes };
  const changes = changesBetween(LABELS, before, after);
  if (changes.length === 0) return after;
  await writeSetting(context.db, SETTING, JSON.stringify(after));
  await audit(context, { action: 'update', resource: 'release', summary: '修改自动回滚的设置', changes });
  await announce(context, listRemotes.resource);
  return after;
}
