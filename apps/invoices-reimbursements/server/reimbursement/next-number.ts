import { today } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { tablesOf } from '../tables';

const SERIAL_DIGITS = 6;

/** BX2026-000001. A number is never used again, as a deleted form keeps its own. */
export async function nextNumber(context: Context): Promise<string> {
  const prefix = `BX${today().slice(0, 4)}-`;
  const last = await tablesOf(context)
    .selectFrom('reimbursement')
    .select('number')
    .where('number', 'like', `${prefix}%`)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return prefix + String(Number(last?.number?.slice(prefix.length) ?? 0) + 1).padStart(SERIAL_DIGITS, '0');
}
