import { cellText } from '../cells/cell-text';
import type { Remark, TableRow } from '../table';
import { filledCells } from './find-header';

const MAX_REMARKS = 2000;
const MAX_QUOTED = 60;

function quote([, cells]: TableRow): string {
  const text = filledCells(cells).map(cellText).join(' ').replace(/\s+/g, ' ');
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

export function skipped(row: TableRow, reason: string): Remark {
  return { row: row[0], message: `已跳过${reason}：${quote(row)}` };
}

export function guessedHeader(row: number): Remark {
  return { row, message: '没有找到认识的列名，已把这一行当作表头；如果它是数据，请在上方加一行表头' };
}

export function hiddenRows(rows: readonly number[]): Remark[] {
  if (rows.length === 0) return [];
  const listed = rows.slice(0, 5).join('、') + (rows.length > 5 ? ' 等' : ' ');
  return [{ message: `有 ${rows.length} 行被隐藏或筛选（第 ${listed}行），已照常读取` }];
}

/** Keeps the outline small enough to store and show. */
export function capped(remarks: Remark[]): Remark[] {
  if (remarks.length <= MAX_REMARKS) return remarks;
  const rest = { message: `另有 ${remarks.length - MAX_REMARKS} 行被跳过或需要核对，未逐一列出` };
  return [...remarks.slice(0, MAX_REMARKS), rest];
}
