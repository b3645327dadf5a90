import type { Context } from '@qmc/server-kit';
import limitTo from 'p-limit';
import { filterableFields } from '../../contract';
import type { Breakdown, FigureTotal, Measure, Period } from '../../contract';
import { byTime } from './by-time';
import { byPair, byValue } from './by-value';
import type { Figure } from './figure';
import { filtersOf, linked, tallyBy } from './tally';
import { timeInWords } from './timing';

export async function totalOfFigure(context: Context, figure: Figure, period: Period): Promise<FigureTotal> {
  const { name, label, group, note = null, type, datedBy = '' } = figure;
  const whole = (await tallyBy(context, figure, period)).get(null);
  const dateLabel = filterableFields(type)[datedBy]?.label ?? null;
  return {
    name,
    label,
    group,
    note,
    datedBy: dateLabel,
    when: timeInWords(figure, period),
    ...linked(figure, period, {}, whole),
  };
}

/** Two at a time, so that one report does not take every connection. */
export function totalsOfFigures(
  context: Context,
  figures: readonly Figure[],
  period: Period,
): Promise<FigureTotal[]> {
  const inTurn = limitTo(2);
  return Promise.all(figures.map((figure) => inTurn(() => totalOfFigure(context, figure, period))));
}

export async function breakdownsOfFigure(
  context: Context,
  figure: Figure,
  period: Period,
): Promise<Breakdown[]> {
  const { type, datedBy = '', asOf } = figure;
  const isFlow = !asOf && filterableFields(type)[datedBy]?.type === 'date';
  const breakdowns = isFlow ? [await byTime(context, figure, period, datedBy)] : [];
  // In turn, so that one report does not take every connection.
  for (const name of figure.by)
    breakdowns.push(
      await (typeof name === 'string'
        ? byValue(context, figure, period, name)
        : byPair(context, figure, period, name)),
    );
  return breakdowns;
}

export async function measuresOfFigure(context: Context, figure: Figure, period: Period): Promise<Measure[]> {
  return (await figure.measures?.(context, filtersOf(figure, period))) ?? [];
}
