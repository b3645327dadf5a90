import { setImmediate as nextTurn } from 'node:timers/promises';
import { startOfDay, today } from '@qmc/contract';
import {
  announce,
  audit,
  changesBetween,
  readSetting,
  Refusal,
  scopeOf,
  trustedTime,
  writeRoute,
  writeSetting,
} from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import {
  exceptionLog,
  loginLog,
  monthsBefore,
  operationLog,
  RETENTION_FIELD,
  RETENTION_PERMISSION,
  RETENTION_RESOURCE,
  updateRetention,
} from '../../contract';
import type { Retention } from '../../contract';

const SETTING = 'logRetentionMonths';
const DEFAULT_MONTHS = 12;
const BATCH_ROWS = 500;

const TABLES = [
  ['loginLog', loginLog],
  ['errorLog', exceptionLog],
  ['auditLog', operationLog],
] as const;

export async function readRetention(context: Context): Promise<Retention> {
  const stored = Number((await readSetting(context.db, SETTING)) ?? DEFAULT_MONTHS);
  // Whatever the database says, nothing younger than the least retention is removed.
  const { min, max } = RETENTION_FIELD;
  const months = Number.isInteger(stored) ? Math.min(Math.max(stored, min), max) : max;
  return { months, keptFrom: monthsBefore(today(new Date(await trustedTime(context))), months) };
}

async function setRetention(context: WriteContext, months: number): Promise<Retention> {
  if (!scopeOf(context.actor, RETENTION_PERMISSION).all)
    throw new Refusal(403, '保留期限对所有单位生效，需要“全部数据”的数据范围才能修改');
  await context.lock(SETTING);
  const before = await readRetention(context);
  if (before.months === months) return before;
  await writeSetting(context.db, SETTING, String(months));
  await audit(context, {
    action: 'update',
    resource: RETENTION_RESOURCE,
    summary: `将日志保留期限从 ${before.months} 个月改为 ${months} 个月`,
    changes: changesBetween({ months: RETENTION_FIELD }, before, { months }),
  });
  await announce(context, RETENTION_RESOURCE);
  return readRetention(context);
}

export const retentionRoute = writeRoute(updateRetention, (context, { months }) =>
  setRetention(context, months),
);

/** The retention is read in each batch, so that raising it stops a removal that is under way. */
async function removeBatch(context: WriteContext, table: (typeof TABLES)[number][0]): Promise<number> {
  await context.lock(SETTING);
  const { db } = context;
  const before = startOfDay((await readRetention(context)).keptFrom);
  const expired = db.selectFrom(table).select('id').where('at', '<', before).orderBy('at').limit(BATCH_ROWS);
  const { numDeletedRows } = await db.deleteFrom(table).where('id', 'in', expired).executeTakeFirst();
  if (table === 'errorLog') await db.deleteFrom('errorStack').where('at', '<', before).execute();
  return Number(numDeletedRows);
}

/** The only code that removes entries. Small batches leave gaps for other writers. */
export async function removeExpiredEntries(system: Handle, signal: AbortSignal): Promise<void> {
  const { keptFrom } = await readRetention(system);
  for (const [table, { name, label }] of TABLES) {
    let removed = 0;
    for (let batch = BATCH_ROWS; batch === BATCH_ROWS && !signal.aborted; removed += batch) {
      batch = await system.write((context) => removeBatch(context, table));
      await nextTurn();
    }
    const summary = `按保留期限清理 ${keptFrom} 之前的${label} ${removed} 条`;
    if (removed > 0)
      await system.write((context) => audit(context, { action: 'purge', resource: name, summary }));
  }
}
