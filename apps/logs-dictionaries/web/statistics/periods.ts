import { parseDate } from '@qmc/contract';
import type { Period } from '@qmc/records/contract';
import { monthsBefore } from '../../contract';

/** By their names in an address, so that a bookmark of 今年 moves on with the calendar. */
export const PRESETS = {
  month: '本月',
  quarter: '本季度',
  year: '今年',
  'last-year': '去年',
  'twelve-months': '近 12 个月',
  all: '全部',
} as const;

export type Preset = keyof typeof PRESETS;

const USUAL_PRESET: Preset = 'twelve-months';

function periodOf(preset: Preset, today: string): Period {
  const [year = 0, month = 0] = today.split('-').map(Number);
  const since = (months: number): Period => ({
    from: monthsBefore(`${today.slice(0, 8)}01`, months),
    to: today,
  });
  return {
    month: since(0),
    quarter: since((month - 1) % 3),
    year: since(month - 1),
    'last-year': { from: `${year - 1}-01-01`, to: `${year - 1}-12-31` },
    'twelve-months': since(11),
    all: {},
  }[preset];
}

/** Days of the address's own win over a preset. What cannot be read is ignored, as in a list's address. */
export function readPeriod(params: URLSearchParams, today: string): { period: Period; preset?: Preset } {
  const [from, to] = ['from', 'to'].map((end) => parseDate(params.get(end) ?? ''));
  if (from ?? to) return { period: { from, to } };
  const named = params.get('period') ?? '';
  const preset = Object.hasOwn(PRESETS, named) ? (named as Preset) : USUAL_PRESET;
  return { period: periodOf(preset, today), preset };
}
