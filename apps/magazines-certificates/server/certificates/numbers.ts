import { formatMinute } from '@qmc/contract';
import { heldSince } from '@qmc/records/server';
import { Refusal, upsert } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import { certificate, numberIn } from '../../contract';
import type { Series } from '../../contract';
import { certificateTables } from './tables';

// Longer runs of digits are no serials, and would not fit a number.
const SERIAL = /^\d{1,12}$/;

/** Imported numbers count too, and those in the recycle bin. */
async function highestOnRecord(context: Context, { prefix, digits, suffix }: Series): Promise<number> {
  // Only its length marks a serial out: ZS202701001 is no serial 01001 of ZS2027, nor 202701001 of ZS.
  // With no digit beside it, it may be shorter, or have outgrown its pattern by one.
  const isLengthFixed = /\d$/.test(prefix) || /^\d/.test(suffix);
  const rows = await certificateTables(context)
    .selectFrom('certificate')
    .select('number')
    .where(sql`substr(number, 1, ${sql.lit(Array.from(prefix).length)})`, '=', prefix)
    .execute();
  return rows
    .filter(({ number }) => number.endsWith(suffix))
    .map(({ number }) => number.slice(prefix.length, number.length - suffix.length))
    .filter((serial) => (isLengthFixed ? serial.length === digits : serial.length <= digits + 1))
    .reduce((highest, serial) => (SERIAL.test(serial) ? Math.max(highest, Number(serial)) : highest), 0);
}

async function counterOf(context: Context, { prefix, suffix }: Series): Promise<number | undefined> {
  const counter = certificateTables(context).selectFrom('certificateCounter').select('serial');
  return (await counter.where((row) => row.and({ prefix, suffix })).executeTakeFirst())?.serial;
}

export async function lastSerial(context: Context, series: Series): Promise<number> {
  return Math.max((await counterOf(context, series)) ?? 0, await highestOnRecord(context, series));
}

export async function setCounter(
  context: WriteContext,
  { prefix, suffix }: Series,
  serial: number,
): Promise<void> {
  await upsert(certificateTables(context), 'certificateCounter', { prefix, suffix }, { serial });
}

/** The caller holds the lock of the certificates' guard, so no two transactions read the same counter. */
export async function nextNumber(context: WriteContext, series: Series): Promise<string> {
  const since = await heldSince(context, certificate.name);
  if (since)
    throw new Refusal(
      409,
      `系统从 ${formatMinute(since)} 的备份恢复过，编号可能已经用掉。请先在“证书查询”中完成恢复后的核对，再发证`,
    );
  const db = certificateTables(context);
  const counter = await counterOf(context, series);
  const isTaken = async (serial: number): Promise<boolean> =>
    (await db.selectFrom('certificate').select('id').where('number', '=', numberIn(series, serial)).execute())
      .length > 0;
  let serial = (counter ?? 0) + 1;
  if (counter === undefined || (await isTaken(serial))) serial = (await lastSerial(context, series)) + 1;
  while (await isTaken(serial)) serial += 1;
  await setCounter(context, series, serial);
  return numberIn(series, serial);
}
