import { groupYuan } from '@qmc/contract';
import type { YearLine, YearReport } from '../../contract';

export function valueInWords(value: string | null | undefined, unit: string): string {
  if (!value) return '—';
  if (unit === '%') return `${value}%`;
  return `${unit === '元' ? groupYuan(value) : Number(value).toLocaleString('zh-CN')} ${unit}`;
}

const signed = (value: string): string => (value.startsWith('-') ? '' : '+');

export function changeInWords({ change, growth, unit }: YearLine): string {
  if (!change) return '—';
  if (Number(change) === 0) return '持平';
  const size = valueInWords(change, unit === '%' ? '个百分点' : unit);
  return `${signed(change)}${size}${growth ? `（${signed(growth)}${growth}%）` : ''}`;
}

export function scopeInWords({ from, to }: YearReport): string {
  return to.endsWith('12-31')
    ? '会员、有效证书和评审员是 12 月 31 日的数，其余是全年的数'
    : `本年统计 ${from} 至 ${to}，与上年同期比较；会费账单按整个年度比较`;
}

export function groupsOf({ lines }: YearReport): [group: string, lines: YearLine[]][] {
  return [...new Set(lines.map(({ group }) => group))].map((name) => [
    name,
    lines.filter(({ group }) => group === name),
  ]);
}
