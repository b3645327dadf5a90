import type { Cell } from '../table';

const DECIMAL = new Intl.NumberFormat('en-US', { useGrouping: false, maximumSignificantDigits: 15 });

/** Excel keeps 15 digits of a number and turns the rest into zeros. */
export function isRounded(number: number): boolean {
  return Math.abs(number) >= 1e15;
}

/** Decimal text to Excel's 15 digits, without an exponent or binary noise. */
export function plainNumber(number: number): string {
  const text = String(number);
  return text.length <= 15 && !text.includes('e') ? text : DECIMAL.format(number);
}

/** The cell as a person sees it. */
export function cellText(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return cell.trim();
  if ('date' in cell) return cell.date;
  if ('error' in cell) return cell.error;
  if (cell.shown !== undefined) return cell.shown;
  return isRounded(cell.number) ? cell.number.toExponential(5).toUpperCase() : plainNumber(cell.number);
}
