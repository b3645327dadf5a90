import type { Context } from '@qmc/server-kit';
import { duesTables } from '../dues/tables';

/** The next in the series that most members' numbers belong to. Those of deleted members stay taken. */
export async function nextNumber(context: Context): Promise<string> {
  const rows = await duesTables(context)
    .selectFrom('member')
    .select('number')
    .where('number', 'is not', null)
    .orderBy('number')
    .execute();
  const series = new Map<string, string[]>();
  for (const { number } of rows) {
    const [, prefix, digits] = /^(|.*\D)(\d+)$/s.exec(String(number)) ?? [];
    if (prefix === undefined || !digits) continue;
    if (!series.has(prefix)) series.set(prefix, []);
    series.get(prefix)?.push(digits);
  }
  const [prefix = 'HY', serials = ['0000']] =
    [...series].sort(([, a], [, b]) => a.length - b.length).at(-1) ?? [];
  const last = serials.reduce((most, each) => (BigInt(each) > BigInt(most) ? each : most));
  return prefix + String(BigInt(last) + 1n).padStart(last.length, '0');
}
