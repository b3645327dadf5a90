// A clock that has jumped ahead would make everything look old. So the time that a jump adds counts only once the
// clock has run on for as long again, or for 30 days. A server that was switched off looks the same, and purges later.
import { DAY, HOUR, timestamp } from '@qmc/database';
import type { Context, WriteContext } from './context';
import { readSetting, writeSetting } from './settings';

const SETTING = 'clock';
// The time is noted hourly.
const LEAST_JUMP_MS = 2 * HOUR;
const LONGEST_DOUBT_MS = 30 * DAY;

/** In milliseconds since 1970. */
export interface Jump {
  from: number;
  to: number;
}

async function doubtedJumps({ db }: Context): Promise<Jump[]> {
  const stored = await readSetting(db, SETTING);
  const now = Date.now();
  const { seen = now, jumps = [] } = JSON.parse(stored ?? '{}') as { seen?: number; jumps?: Jump[] };
  return (
    [...jumps, { from: seen, to: now }]
      // What lies in the future has been corrected.
      .map(({ from, to }) => ({ from, to: Math.min(to, now) }))
      .filter(({ from, to }) => to - from > LEAST_JUMP_MS && now < to + Math.min(to - from, LONGEST_DOUBT_MS))
  );
}

export async function noteTime(context: WriteContext): Promise<void> {
  await context.lock(SETTING);
  await writeSetting(
    context.db,
    SETTING,
    JSON.stringify({ jumps: await doubtedJumps(context), seen: Date.now() }),
  );
}

/** A store that has never noted the time last saw it with its latest log entry. */
export async function startClock({ db }: WriteContext): Promise<void> {
  const latest = await db
    .selectFrom('auditLog')
    .select('at')
    .orderBy('at', 'desc')
    .limit(1)
    .executeTakeFirst();
  await writeSetting(db, SETTING, JSON.stringify({ seen: latest ? Date.parse(latest.at) : Date.now() }));
}

/** As `timestamp`, without the jumps that are still in doubt. Whatever is removed for its age goes by this. */
export async function trustedTime(context: Context, offsetMs = 0): Promise<string> {
  const jumps = await doubtedJumps(context);
  return timestamp(jumps.reduce((offset, { from, to }) => offset - (to - from), offsetMs));
}

/** A jump in doubt that is longer than any holiday. What fell due within it should wait. */
export async function longJump(context: Context): Promise<Jump | undefined> {
  return (await doubtedJumps(context)).find(({ from, to }) => to - from > LONGEST_DOUBT_MS);
}
