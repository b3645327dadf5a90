import { today } from '@qmc/contract';
import { restoreGap } from '@qmc/records/server';
import { readSetting, writeSetting } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { tablesOf } from '../tables';

const SERIAL_DIGITS = 6;
const SKIPPED_TO = 'reimbursement.skippedTo';
const SKIPPED = 1000;

async function numberAfter(context: Context, step: number): Promise<string> {
  const prefix = `BX${today().slice(0, 4)}-`;
  const last = await tablesOf(context)
    .selectFrom('reimbursement')
    .select('number')
    .where('number', 'like', `${prefix}%`)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  const skippedTo = (await restoreGap(context)) && (await readSetting(context.db, SKIPPED_TO));
  const serials = [last?.number, skippedTo].map((number) =>
    number?.startsWith(prefix) ? Number(number.slice(prefix.length)) : 0,
  );
  return prefix + String(Math.max(...serials) + step).padStart(SERIAL_DIGITS, '0');
}

/** BX2026-000001. A number is never used again, as a deleted form keeps its own. */
export function nextNumber(context: Context): Promise<string> {
  return numberAfter(context, 1);
}

/** The numbers of forms that a restore has lost are on paper and on the bank's lists, and claimants cannot wait for a count. */
export async function skipLostNumbers(context: WriteContext, takenAt: string): Promise<void> {
  // More as the backup ages, so that a second restore of it also skips the numbers given after the first.
  const more = Math.ceil(20 * Math.sqrt(Math.max(0, Date.now() - Date.parse(takenAt)) / 1000));
  await writeSetting(context.db, SKIPPED_TO, await numberAfter(context, SKIPPED + more));
}
