import type { WriteContext } from '@qmc/server-kit';
import { sql } from 'kysely';
import { numberIn } from '../../contract';
import type { Series } from '../../contract';
import { certificateTables } from './tables';

// Longer runs of digits are no serials, and would not fit a number.
const SERIAL = /^\d{1,12}$/;

/** Imported numbers count too, and those in the recycle bin. */
async function highestOnRecord(context: WriteContext, { prefix, digits, suffix }: Series): Promise<number> {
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

/** The caller holds the lock of the certificates' guard, so no two transactions read the same counter. */
export async function nextNumber(context: WriteContext, series: Series): Promise<string> {
  const db = certificateTables(context);
  const { prefix, suffix } = series;
  const counter = await db
    .selectFrom('certificateCounter')
    .select('serial')
    .where((row) => row.and({ prefix, suffix }))
    .executeTakeFirst();
  const isTaken = async (serial: number): Promise<boolean> =>
    (await db.selectFrom('certificate').select('id').where('number', '=', numberIn(series, serial)).execute())
      .length > 0;
  let serial = (counter?.serial ?? 0) + 1;
  if (!counter || (await isTaken(serial)))
    serial = Math.max(serial, (await highestOnRecord(context, series)) + 1);
  while (await isTaken(serial)) serial += 1;
  await db
    .insertInto('certificateCounter')
    .values({ prefix, suffix, serial })
    .onConflict((conflict) => conflict.columns(['prefix', 'suffix']).doUpdateSet({ serial }))
    .execute();
  return numberIn(series, serial);
}
