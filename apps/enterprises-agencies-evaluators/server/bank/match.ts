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

export interface OpenLine extends Pick<StoredLine, 'payer' | 'memo' | 'receivedOn' | 'returnedOn'> {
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
// What banks write by themselves, and dates. Any other word names a purpose.
const SAYS_NOTHING =
  /网上银行|网银|手机银行|跨行|他行|同城|异地|行内|大额|小额|普通|实时|支付|汇兑|电汇|汇款|汇入|转账|转入|转存|来账|入账|贷记|收入|收款|付款|银企直连|对公|[年月日度汇]|\P{sc=Han}/gu;

export const plainName = (name: string): string => name.normalize('NFKC').replace(/\s/g, '').toLowerCase();

function yearsIn(memo: string | null): number[] {
  const years = (memo ?? '')
    .normalize('NFKC')
    .matchAll(/(?<![\d-])(?:20(\d\d)(?![\d-])|(\d\d)(?=年))(?!年\d\d?月)/g);
  return [...years].map(([, long, short]) => 2000 + Number(long ?? short));
}

function namesAnotherPurpose({ names }: Payer, memo: string | null): boolean {
  const rest = names.reduce((text, name) => text.replaceAll(name, ''), plainName(memo ?? ''));
  return !/(?<!参|展|大)会(员|籍)?费(?!用)/.test(rest) && rest.replace(SAYS_NOTHING, '') !== '';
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

function doubtOf(payer: Payer, line: OpenLine): string | undefined {
  const { bills, typed } = payer;
  if (line.returnedOn) return `${line.returnedOn} 有同样金额退回，可能已冲正或退款`;
  // Of any amount, as one transfer may have been typed as the payments of several years.
  const near = typed.find(
    ({ paidOn }) => Math.abs(daysBetween(paidOn, line.receivedOn)) <= SAME_PAYMENT_DAYS,
  );
  if (near) return `${near.paidOn} 已手工登记过 ${formatFen(near.amount)} 元的收款；是同一笔的请忽略`;
  const parts = allocate(bills, line);
  const total = parts.reduce((sum, [, fen]) => sum + fen, 0);
  if (total === 0) return '这个会员没有未缴的账单';
  if (total < line.left)
    return `比未缴的会费多 ${formatFen(line.left - total)} 元，多出的部分入账后仍留在这里`;
  const year = yearsIn(line.memo).find((each) => !parts.some(([bill]) => bill.year === each));
  if (year) return `附言写的是 ${year} 年，与未缴的账单对不上`;
  const [short] = parts.find(([{ balance }, fen]) => fen < balance) ?? [];
  if (short) return `不够缴清 ${short.year} 年的 ${formatFen(short.balance)} 元，入账则为部分缴纳`;
  if (namesAnotherPurpose(payer, line.memo)) return '从附言看，可能不是会费';
  return line.isTouched ? '这一笔入过账，有剩余或已被冲销' : undefined;
}

/** Ways to a line's members that do not pass over them all. */
interface Index {
  byName: Map<string, Payer[]>;
  /** Names and numbers, by their first two characters. */
  byStart: Map<string, [text: string, Payer][]>;
  byBalance: Map<number, Payer[]>;
}

function indexOf(payers: readonly Payer[]): Index {
  const index: Index = { byName: new Map(), byStart: new Map(), byBalance: new Map() };
  const file = <Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void => {
    if (!lists.get(key)?.push(item)) lists.set(key, [item]);
  };
  for (const payer of payers) {
    for (const name of new Set(payer.names)) file(index.byName, name, payer);
    for (const text of [...payer.names, plainName(payer.number ?? '')].filter((each) => /\D/.test(each)))
      file(index.byStart, text.slice(0, 2), [text, payer]);
    for (const balance of new Set(payer.bills.map((bill) => bill.balance)))
      file(index.byBalance, balance, payer);
  }
  return index;
}

function mentionedIn(memo: string, { byStart }: Index): Payer[] {
  const found = new Set<Payer>();
  for (let at = 0; at < memo.length - 1; at += 1)
    for (const [text, payer] of byStart.get(memo.slice(at, at + 2)) ?? [])
      if (memo.startsWith(text, at)) found.add(payer);
  return [...found];
}

function matchLine(line: OpenLine, index: Index): Match {
  const named = index.byName.get(plainName(line.payer ?? '')) ?? [];
  const mentioned = mentionedIn(plainName(line.memo ?? ''), index);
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
  if (payer) {
    const notes = [named.length === 0 && '付款人不是会员，附言提到了这个会员', doubtOf(payer, line)];
    return { payer, isSure: false, note: notes.filter(Boolean).join('；') };
  }
  const owing = index.byBalance.get(line.left) ?? [];
  if (owing.length === 1 && owing[0]?.bills.some(({ balance }) => balance === line.left))
    return { payer: owing[0], isSure: false, note: '名称对不上，只有这个会员未缴的金额相符' };
  return { isSure: false, note: '没有这个名称的会员' };
}

/** In order, and each sure one takes its bills from the later ones, so `payers` are changed. */
export function matchLines(lines: readonly OpenLine[], payers: readonly Payer[]): Match[] {
  const index = indexOf(payers);
  return lines.map((line) => {
    const match = matchLine(line, index);
    if (match.isSure) for (const [bill, fen] of allocate(match.payer?.bills ?? [], line)) bill.balance -= fen;
    return match;
  });
}
