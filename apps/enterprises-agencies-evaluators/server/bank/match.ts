import { daysBetween, formatFen } from '@qmc/contract';
import type { StoredLine } from '../dues/tables';

export interface OpenBill {
  id: string;
  year: number;
  balance: number;
}

export interface Payer {
  id: string;
  name: string;
  number: string | null;
  /** Its own and its enterprise's, present and former, as `plainName` gives them. */
  names: string[];
  /** The oldest first. */
  bills: OpenBill[];
  /** Its payments that came from no statement. */
  typed: { amount: number; paidOn: string }[];
}

export interface OpenLine extends Pick<StoredLine, 'payer' | 'memo' | 'receivedOn'> {
  left: number;
  /** Some of it has been entered before. */
  isTouched: boolean;
}

export interface Match {
  payer?: Payer;
  isSure: boolean;
  note: string;
}

// A payment that was typed by hand is often dated when it was heard of.
const SAME_PAYMENT_DAYS = 15;
const OTHER_FEES = /培训|评估|评审|评价|认证|会议|会务|咨询|服务费|赞助|押金|保证金|退/;

export const plainName = (name: string): string => name.normalize('NFKC').replace(/\s/g, '').toLowerCase();

function yearsIn(memo: string | null): number[] {
  return [...(memo ?? '').normalize('NFKC').matchAll(/(?<![\d-])20\d\d(?![\d-]|年\d\d?月)/g)].map(([year]) =>
    Number(year),
  );
}

/** The years that the memo names come first, and then the oldest. One bill of just that amount is not split. */
export function allocate(
  bills: readonly OpenBill[],
  { left, memo }: Pick<OpenLine, 'left' | 'memo'>,
): [OpenBill, fen: number][] {
  const years = yearsIn(memo);
  const open = bills
    .filter(({ balance }) => balance > 0)
    .sort((a, b) => Number(years.includes(b.year)) - Number(years.includes(a.year)));
  const parts: [OpenBill, number][] = [];
  let rest = left;
  for (const bill of open) {
    if (rest > 0) parts.push([bill, Math.min(rest, bill.balance)]);
    rest -= bill.balance;
  }
  const exact = open.find(({ balance }) => balance === left);
  const isSplit = parts.some(([{ balance }, fen]) => fen < balance);
  return exact && isSplit && years.length === 0 ? [[exact, left]] : parts;
}

function doubtOf({ bills, typed }: Payer, line: OpenLine): string | undefined {
  const same = typed.find(
    ({ amount, paidOn }) =>
      amount === line.left && Math.abs(daysBetween(paidOn, line.receivedOn)) <= SAME_PAYMENT_DAYS,
  );
  if (same) return `${same.paidOn} 已手工登记过一笔同样金额的收款；是同一笔的请忽略`;
  const parts = allocate(bills, line);
  const total = parts.reduce((sum, [, fen]) => sum + fen, 0);
  if (total === 0) return '这个会员没有未缴的账单';
  if (total < line.left)
    return `比未缴的会费多 ${formatFen(line.left - total)} 元，多出的部分入账后仍留在这里`;
  const year = yearsIn(line.memo).find((each) => !parts.some(([bill]) => bill.year === each));
  if (year) return `附言写的是 ${year} 年，与未缴的账单对不上`;
  const [short] = parts.find(([{ balance }, fen]) => fen < balance) ?? [];
  if (short) return `不够缴清 ${short.year} 年的 ${formatFen(short.balance)} 元，入账则为部分缴纳`;
  if (OTHER_FEES.test(line.memo ?? '') && !line.memo?.includes('会费')) return '从附言看，可能不是会费';
  return line.isTouched ? '这一笔入过账，有剩余或已被冲销' : undefined;
}

function matchLine(line: OpenLine, payers: readonly Payer[], byName: ReadonlyMap<string, Payer[]>): Match {
  const named = byName.get(plainName(line.payer ?? '')) ?? [];
  const memo = plainName(line.memo ?? '');
  const mentioned = memo
    ? payers.filter(({ names, number }) =>
        [...names, plainName(number ?? '')].some(
          (each) => each.length > 1 && /\D/.test(each) && memo.includes(each),
        ),
      )
    : [];
  const fitting = named.filter((each) => !doubtOf(each, line));
  const other = mentioned.find((each) => !named.includes(each));
  if (named.length > 0 && other && !mentioned.some((each) => named.includes(each)))
    return { payer: other, isSure: false, note: '付款人是会员，但附言写的是另一个会员' };
  if (fitting.length === 1) {
    const years = allocate(fitting[0]?.bills ?? [], line).map(([{ year }]) => year);
    // Of namesakes, the amount tells only who is likelier.
    return named.length === 1
      ? { payer: fitting[0], isSure: true, note: `缴清 ${years.join('、')} 年会费` }
      : { payer: fitting[0], isSure: false, note: `有 ${named.length} 个同名的会员，这一个的金额相符` };
  }
  if (named.length > 1) return { isSure: false, note: `有 ${named.length} 个同名的会员，请选择` };
  const [payer] = named.length > 0 ? named : mentioned.length === 1 ? mentioned : [];
  if (payer)
    return { payer, isSure: false, note: doubtOf(payer, line) ?? '付款人不是会员，附言提到了这个会员' };
  const owing = payers.filter(({ bills }) => bills.some(({ balance }) => balance === line.left));
  if (owing.length === 1)
    return { payer: owing[0], isSure: false, note: '名称对不上，只有这个会员未缴的金额相符' };
  return { isSure: false, note: '没有这个名称的会员' };
}

/** In order, and each sure one takes its bills from the later ones, so `payers` are changed. */
export function matchLines(lines: readonly OpenLine[], payers: readonly Payer[]): Match[] {
  const byName = new Map<string, Payer[]>();
  for (const payer of payers)
    for (const name of new Set(payer.names)) byName.set(name, [...(byName.get(name) ?? []), payer]);
  return lines.map((line) => {
    const match = matchLine(line, payers, byName);
    if (match.isSure) for (const [bill, fen] of allocate(match.payer?.bills ?? [], line)) bill.balance -= fen;
    return match;
  });
}
