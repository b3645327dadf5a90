import { fenOf, formatFen, perMille, today } from '@qmc/contract';
import type { FigureTotal, Period } from '@qmc/records/contract';
import { breakdownsOfFigure, figuresFor, totalsOfFigures } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import type { YearLine, YearReport } from '../../contract';

/** A year that is not over ends today, and is compared with the same days of the one before. */
function periodsOf(year: number): [Required<Period>, Required<Period>] {
  const now = today();
  if (String(year) > now.slice(0, 4)) throw invalidField('year', `${year} 年还没有开始`);
  const end = now.startsWith(String(year)) ? now.slice(4) : '-12-31';
  return [
    { from: `${year}-01-01`, to: `${year}${end}` },
    { from: `${year - 1}-01-01`, to: `${year - 1}${end.replace('02-29', '02-28')}` },
  ];
}

const sizeOf = ({ count, amount }: FigureTotal): number => (amount ? fenOf(amount) : count);

/** Each value is a whole number: records, fen, or tenths of a per cent. */
function compared(
  totals: readonly FigureTotal[],
  values: readonly (number | null)[],
  write: (value: number) => string,
): Pick<YearLine, 'years' | 'change'> {
  const [now = null, before = null] = values;
  return {
    years: totals.map(({ when, address }, index) => {
      const value = values[index] ?? null;
      return { when, address, value: value === null ? null : write(value) };
    }),
    change: now === null || before === null ? null : write(now - before),
  };
}

const inTenths = (value: number): string => (value / 10).toFixed(1);

export async function yearReport(context: Context, year: number, detailed = false): Promise<YearReport> {
  const periods = periodsOf(year);
  const figures = figuresFor(context).filter(({ datedBy }) => datedBy);
  const years = [
    await totalsOfFigures(context, figures, periods[0]),
    await totalsOfFigures(context, figures, periods[1]),
  ];
  const totals = new Map(
    figures.map(({ name }) => [name, years.flat().filter((each) => each.name === name)]),
  );
  const lines: YearLine[] = [];
  for (const figure of figures) {
    const { name, label, group, note = null, unit, amount, asOf, share } = figure;
    const own = totals.get(name) ?? [];
    const [now = 0, before = 0] = own.map(sizeOf);
    lines.push({
      figure: name,
      label,
      group,
      note,
      unit: amount ? '元' : unit,
      ...compared(own, [now, before], amount ? formatFen : String),
      growth: before > 0 ? inTenths(Math.round((1000 * (now - before)) / before)) : null,
      breakdowns: detailed && asOf === 'end' ? await breakdownsOfFigure(context, figure, periods[0]) : [],
    });
    const wholes = totals.get(share?.of ?? '');
    if (!share || !wholes) continue;
    const rates = wholes.map((whole, index) => perMille(index === 0 ? now : before, sizeOf(whole)));
    lines.push({
      figure: name,
      label: share.label,
      group,
      note: `${label} ÷ ${String(wholes[0]?.label)}`,
      unit: '%',
      ...compared(own, rates, inTenths),
      growth: null,
      breakdowns: [],
    });
  }
  return { year, ...periods[0], lines };
}
