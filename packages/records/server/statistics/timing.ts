import { addDays, today } from '@qmc/contract';
import { filterableFields } from '../../contract';
import type { Period } from '../../contract';
import type { Figure } from './figure';

/** What a period asks of a figure's `datedBy`. No state is told for a day that has not come. */
export function rangeOf({ type, datedBy = '', asOf }: Figure, { from, to }: Period): Period | undefined {
  if (asOf) {
    const [start = '', end = ''] = [from ? addDays(from, -1) : to, to].map((day) =>
      day && day < today() ? day : today(),
    );
    return { from: asOf === 'end' ? end : start, to: asOf === 'start' ? start : end };
  }
  if (!datedBy || !(from ?? to)) return undefined;
  const field = filterableFields(type)[datedBy];
  if (field?.type !== 'integer') return { from, to };
  // A list takes no year beyond those of its field.
  const yearOf = (day?: string): string | undefined =>
    day && String(Math.min(field.max, Math.max(field.min, Number(day.slice(0, 4)))));
  return { from: yearOf(from), to: yearOf(to) };
}

/** The time that a figure covers, as the page, its files and the log put it. */
export function timeInWords(figure: Figure, period: Period): string {
  const label = filterableFields(figure.type)[figure.datedBy ?? '']?.label;
  if (!label) return '当前';
  const { from, to } = rangeOf(figure, period) ?? {};
  const ends = [...new Set([from, to])];
  if (figure.asOf) return ends.length > 1 ? `${ends.join(' 和 ')} 两日` : `截至 ${String(to)}`;
  if (from && to) return `${label} ${ends.join(' 至 ')}`;
  if (from) return `${label} ${from} 起`;
  return to ? `${label}不晚于 ${to}` : '全部时间';
}
