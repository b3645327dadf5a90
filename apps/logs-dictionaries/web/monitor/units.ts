import { formatSize } from '@qmc/contract';

const NUMBER = new Intl.NumberFormat('zh-CN', { maximumFractionDigits: 1 });

export const count = (value: number): string => NUMBER.format(value);
export const percent = (value: number): string => `${count(value)}%`;
export const duration = (ms: number): string => (ms < 1000 ? `${count(ms)} 毫秒` : `${count(ms / 1000)} 秒`);

/** How a chart writes its values. */
export interface Unit {
  formatValue: (value: number) => string;
  max?: number;
  unit?: number;
}

// A `max` keeps the axis of a quiet server from being marked in fractions.
export const COUNT: Unit = { formatValue: count, max: 4 };
export const PERCENT: Unit = { formatValue: percent, max: 100 };
export const MILLISECONDS: Unit = { formatValue: duration, max: 100 };
export const MEGABYTES: Unit = { formatValue: formatSize, unit: 2 ** 20 };
export const GIGABYTES: Unit = { formatValue: formatSize, unit: 2 ** 30 };
