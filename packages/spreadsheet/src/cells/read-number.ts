import { plainNumber } from './cell-text';
import type { CellReading } from './reading';

const PLAIN = /^(?:0|-?[1-9]\d{0,14})$/;
const PARTS = /^([+-]?)(?:[¥]|RMB|CNY|人民币)?\s*([+-]?)([\d.][\d., ]*?)\s*(?:元整?|年度?|个?学时)?$/i;
const GROUPED = /^(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)(?:\.(\d*))?$/;
const SCIENTIFIC = /^[+-]?\d(\.\d+)?e[+-]?\d{1,2}$/i;

/** Reads a typed number or amount as plain decimal text. */
export function readNumber(typed: string): CellReading {
  if (PLAIN.test(typed)) return { text: typed };
  const text = typed.normalize('NFKC').replace(/^'/, '').replace('−', '-');
  if (SCIENTIFIC.test(text)) return { text: plainNumber(Number(text)) };

  const [, before = '', after = '', digits = ''] = PARTS.exec(text.slice(0, 100)) ?? [];
  if (!/\d/.test(digits) || (before && after) || text.length > 100) {
    return { problem: `“${typed.slice(0, 40)}”不是数字，请只填写数字` };
  }
  const grouped = GROUPED.exec(digits);
  if (!grouped) return { problem: `“${typed}”的分隔符有歧义，请去掉千位分隔符并用“.”作小数点，如 1234.5` };

  const whole = (grouped[1] ?? '').replace(/[, ]/g, '').replace(/^0+/, '') || '0';
  const fraction = (grouped[2] ?? '').replace(/0+$/, '');
  const exact = fraction ? `${whole}.${fraction}` : whole;
  // Programs print binary noise, as in 0.30000000000000004.
  const size = fraction.length > 6 && exact.length > 16 ? plainNumber(Number(exact)) : exact;
  return { text: before + after === '-' && size !== '0' ? `-${size}` : size };
}
