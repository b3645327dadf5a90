import { today } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Breakdown, Period } from '../../contract';
import { computedFilterOf } from '../storage/computed-filters';
import type { Figure } from './figure';
import { spansOf } from './spans';
import { blankPart, linked, rolledUp, tallyBy } from './tally';
import type { Tallies } from './tally';

async function tallyByDay(context: Context, figure: Figure, period: Period, field: string): Promise<Tallies> {
  const computed = computedFilterOf(context.catalog, figure.type, field)?.dayIn?.(period);
  if (field !== 'createdAt') return tallyBy(context, figure, period, computed ?? sql.ref(field));
  // Instants are text in UTC. An hour of it lies within one day in Shanghai, and needs no engine's date functions.
  const hours = await tallyBy(context, figure, period, sql`substr(${sql.ref(field)}, 1, 13)`);
  return rolledUp(hours, (hour) => today(new Date(`${hour}:00:00Z`)));
}

/** An open end of the period stops at the furthest record. The first and last span are cut to the period. */
export async function byTime(
  context: Context,
  figure: Figure,
  period: Period,
  field: string,
): Promise<Breakdown> {
  const days = await tallyByDay(context, figure, period, field);
  const used = [...days.keys()].filter((day) => day !== null).sort();
  const [first, last] = [period.from ?? used[0], period.to ?? used.at(-1)];
  const { unit, spans } = first && last ? spansOf(first, last, used) : { unit: '月', spans: [] };
  const tallies = rolledUp(days, (day) => day.slice(0, spans[0]?.prefix.length));
  const parts = spans.map(({ prefix, label, shortLabel, from, to }) => {
    const within = {
      from: period.from && period.from > from ? period.from : from,
      to: period.to && period.to < to ? period.to : to,
    };
    return { label, shortLabel, ...linked(figure, period, { [field]: within }, tallies.get(prefix)) };
  });
  return {
    field,
    label: `按${unit}`,
    overTime: true,
    parts: [...parts, ...blankPart(figure, period, field, tallies)],
  };
}
