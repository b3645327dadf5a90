import { fenOf, formatFen } from '@qmc/contract';
import type { Count, Tile } from '@qmc/contract';
import { permissionOf, writeListAddress } from '@qmc/records/contract';
import type { ListState } from '@qmc/records/contract';
import { monthRange, rowsFound, selectOptions } from '@qmc/records/server';
import type { ListPage } from '@qmc/records/server';
import type { Context, TileSource } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { AliasedRawBuilder } from 'kysely';
import { invoice, PAGES, reimbursement } from '../contract';
import { sumOf, tablesOf } from './tables';

const MONTHS = 12;
const BARS = 8;
const forms = { type: reimbursement, path: PAGES.forms, column: 'amount' };
const invoices = { type: invoice, path: PAGES.ledger, column: 'gross' };

type Spent = ListPage & { column: string };
type Filters = ListState['filters'];

/** The sum and the address come from the same filters, so the list shows what the bar promised. */
function barOf(
  { path }: Spent,
  label: string,
  filters: Filters,
  sums: readonly { count: number; fen: number }[],
): Count {
  const total = (of: 'count' | 'fen'): number => sums.reduce((sum, each) => sum + each[of], 0);
  return {
    label,
    count: total('count'),
    amount: formatFen(total('fen')),
    address: path + writeListAddress({ filters }),
  };
}

function totalsOf({ column }: Spent): AliasedRawBuilder<number, 'count' | 'fen'>[] {
  return [sql<number>`count(*)`.as('count'), sumOf(sql`${sql.ref(column)}`).as('fen')];
}

async function spent(context: Context, list: Spent, label: string, filters: Filters): Promise<Count> {
  return barOf(
    list,
    label,
    filters,
    await rowsFound(context, list.type, { filters }).select(totalsOf(list)).execute(),
  );
}

function ranking(whole: Count, parts: Count[]): Tile[] {
  const largest = parts.filter(({ count }) => count > 0).sort((a, b) => fenOf(b.amount) - fenOf(a.amount));
  return largest.length > 0 ? [{ ...whole, kind: 'ranking', parts: largest.slice(0, BARS) }] : [];
}

function pastYear(): { from: string; to: string } {
  return { from: monthRange(MONTHS - 1).from, to: monthRange(0).to };
}

async function ofForms(context: Context): Promise<Tile[]> {
  const paidOn = pastYear();
  const whole = await spent(context, forms, '近 12 个月报销支出', { paidOn });
  if (whole.count === 0) return [];
  const months = Array.from({ length: MONTHS }, (_each, index) => monthRange(MONTHS - 1 - index));
  const byMonth = months.map((month) =>
    spent(context, forms, `${Number(month.from.slice(5, 7))}月`, { paidOn: month }),
  );
  // A department's filter takes in those below it, so only the top ones add up.
  const top = await tablesOf(context)
    .selectFrom('department')
    .select(['id', 'name'])
    .where('parentId', 'is', null)
    .execute();
  const byDepartment = top.map(({ id, name }) => spent(context, forms, name, { paidOn, departmentId: id }));
  const used = await rowsFound(context, reimbursement, { filters: { paidOn } })
    .select('projectId')
    .distinct()
    .where('projectId', 'is not', null)
    .execute();
  const projects = await selectOptions(context, reimbursement, {
    field: 'projectId',
    values: used.map(({ projectId }) => String(projectId)),
  });
  const byProject = projects.map(({ value, label }) =>
    spent(context, forms, label, { paidOn, projectId: value }),
  );
  return [
    { ...whole, kind: 'chart', parts: await Promise.all(byMonth) },
    ...ranking({ ...whole, label: '各部门报销支出' }, await Promise.all(byDepartment)),
    ...ranking(
      await spent(context, forms, '各项目报销支出', {
        paidOn,
        projectId: projects.map(({ value }) => value),
      }),
      await Promise.all(byProject),
    ),
  ];
}

async function ofInvoices(context: Context): Promise<Tile[]> {
  const paidOn = pastYear();
  // By day too, which is the order of the index, so nothing has to be sorted.
  const sums = await rowsFound(context, invoice, { filters: { paidOn } })
    .select(['category', ...totalsOf(invoices)])
    .groupBy(['paidOn', 'category'])
    .execute();
  const categories = await selectOptions(context, invoice, {
    field: 'category',
    values: [...new Set(sums.map(({ category }) => String(category)))],
  });
  const parts = categories.map(({ value, label }) =>
    barOf(
      invoices,
      label,
      { paidOn, category: value },
      sums.filter(({ category }) => category === value),
    ),
  );
  return ranking(barOf(invoices, '各类别已报销发票', { paidOn }, sums), parts);
}

/** What was paid in the past twelve months, within the reader's scope. */
export const spending: TileSource[] = [
  { permission: permissionOf(reimbursement, 'view'), tiles: ofForms },
  { permission: permissionOf(invoice, 'view'), tiles: ofInvoices },
];
