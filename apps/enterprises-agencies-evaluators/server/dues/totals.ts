import { formatFen, perMille } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { countRecords, rowsFound, selectOptions } from '@qmc/records/server';
import { withAllRights } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { dues, member, ofYear, unbilledIn } from '../../contract';
import type { DuesTotals, selectDuesTotals } from '../../contract';
import { thisYear } from './policy';

interface Sums {
  tier: string | null;
  branchId: string | null;
  count: number;
  amount: number;
  waived: number;
  paid: number;
}

function totalsOf(value: string | null, label: string, groups: readonly Sums[]): DuesTotals {
  const sum = (name: 'count' | 'amount' | 'waived' | 'paid'): number =>
    groups.reduce((total, each) => total + each[name], 0);
  const payable = sum('amount') - sum('waived');
  const rate = perMille(sum('paid'), payable);
  return {
    value,
    label,
    count: sum('count'),
    billed: formatFen(sum('amount')),
    waived: formatFen(sum('waived')),
    received: formatFen(sum('paid')),
    outstanding: formatFen(payable - sum('paid')),
    rate: rate === null ? null : rate / 10,
  };
}

async function splitBy(
  context: Context,
  field: 'tier' | 'branchId',
  groups: readonly Sums[],
): Promise<DuesTotals[]> {
  const values = [...new Set(groups.flatMap((each) => each[field] ?? []))];
  // The bills show these names too.
  const options =
    values.length > 0 ? await selectOptions(withAllRights(context), dues, { field, values }) : [];
  const labels = new Map(options.map(({ value, label }) => [value, label]));
  return [...new Set([...labels.keys(), ...values, null])]
    .map((value) =>
      totalsOf(
        value,
        labels.get(value ?? '') ?? value ?? '未填写',
        groups.filter((each) => each[field] === value),
      ),
    )
    .filter(({ count }) => count > 0);
}

export async function readTotals(
  context: Context,
  asked: number | null | undefined,
): Promise<OutputOf<typeof selectDuesTotals>> {
  const billed = (
    await rowsFound(context, dues, {}).select('year').distinct().orderBy('year', 'desc').execute()
  ).map(({ year }) => Number(year));
  const presentYear = billed.find((each) => each <= thisYear()) ?? thisYear();
  const year = asked ?? thisYear();
  const groups = await rowsFound(context, dues, { filters: asked ? ofYear(asked) : {} })
    .select(['tier', 'branchId', sql`count(*)`.as('count')])
    .select(['amount', 'waived', 'paid'].map((name) => sql`cast(sum(${sql.ref(name)}) as bigint)`.as(name)))
    .groupBy(['tier', 'branchId'])
    .$castTo<Sums>()
    .execute();
  return {
    presentYear,
    years: [...new Set([...billed, year, thisYear()])].sort((a, b) => b - a),
    whole: totalsOf(null, '合计', groups),
    branchId: await splitBy(context, 'branchId', groups),
    tier: await splitBy(context, 'tier', groups),
    unbilled:
      year < thisYear() && groups.length === 0
        ? 0
        : await countRecords(context, member, { filters: unbilledIn(year) }),
  };
}
