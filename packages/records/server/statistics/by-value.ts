import type { CodedField } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { fieldOf } from '../../contract';
import type { Breakdown, Period } from '../../contract';
import { labelsOf } from '../options/options';
import type { Row } from '../storage/columns';
import { statusToday } from '../storage/lapse';
import { recordTypeOf } from '../storage/record-types';
import { allRows } from '../storage/stored-records';
import { parentFields } from '../storage/trees';
import type { Figure } from './figure';
import { blankPart, linked, rolledUp, tallyBy } from './tally';

/** A filter on a province or a tree's node takes in all below it, so only the topmost values add up. */
async function topmostOf(context: Context, field: CodedField): Promise<(value: string) => string> {
  if (field.type === 'region') return (code) => `${code.slice(0, 2)}0000`;
  const target = field.type === 'reference' && recordTypeOf(context.catalog, field.to);
  const [parent] = target ? parentFields(target) : [];
  if (!target || !parent) return (value) => value;
  const nodes: Row[] = await allRows(context, target).select(['id', parent]).execute();
  const parents = new Map(nodes.map((node) => [node.id, node[parent]]));
  const topOf = (id: string): string => {
    const above = parents.get(id);
    return above ? topOf(String(above)) : id;
  };
  return topOf;
}

/** Levels and states keep the order of their options; regions and records stand largest first. */
export async function byValue(
  context: Context,
  figure: Figure,
  period: Period,
  name: string,
): Promise<Breakdown> {
  const field = fieldOf(figure.type, name) as CodedField;
  const key = field.type === 'status' && field.lapses ? statusToday(figure.type) : sql.ref(name);
  const tallies = rolledUp(await tallyBy(context, figure, period, key), await topmostOf(context, field));
  const values = [...tallies.keys()].filter((value) => value !== null).sort();
  const labels = values.length > 0 ? await labelsOf(context, field, values) : undefined;
  const options = [...(labels?.keys() ?? [])];
  const rankOf = (value: string): number =>
    field.type === 'region' || field.type === 'reference'
      ? -(tallies.get(value)?.[figure.amount ? 'fen' : 'count'] ?? 0)
      : options.indexOf(value);
  const parts = values
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map((value) => ({
      label: labels?.get(value)?.label ?? value,
      ...linked(figure, period, { [name]: value }, tallies.get(value)),
    }));
  return {
    field: name,
    label: `按${field.label}`,
    overTime: false,
    parts: [...parts, ...blankPart(figure, period, name, tallies)],
  };
}

/** As a level within its scheme: the same word under two schemes is two parts. */
export async function byPair(
  context: Context,
  figure: Figure,
  period: Period,
  [outer, inner]: readonly [string, string],
): Promise<Breakdown> {
  const field = fieldOf(figure.type, outer) as CodedField;
  const tallies = await tallyBy(context, figure, period, sql.ref(outer));
  const values = [...tallies.keys()].filter((value) => value !== null).sort();
  const labels = values.length > 0 ? await labelsOf(context, field, values) : undefined;
  const parts = [];
  for (const value of values) {
    const narrowed = { ...figure, filters: () => ({ ...figure.filters?.(), [outer]: value }) };
    for (const part of (await byValue(context, narrowed, period, inner)).parts)
      parts.push({ ...part, label: `${labels?.get(value)?.label ?? value} ${part.label}` });
  }
  return {
    field: inner,
    label: `按${field.label}和${fieldOf(figure.type, inner).label}`,
    overTime: false,
    parts: [...parts, ...blankPart(figure, period, outer, tallies)],
  };
}
