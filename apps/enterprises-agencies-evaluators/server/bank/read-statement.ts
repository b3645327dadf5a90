import { parseFen, today } from '@qmc/contract';
import { Refusal } from '@qmc/server-kit';
import { cellText, matchColumns, readCell, readTable, UnreadableFile } from '@qmc/spreadsheet';
import type { Cell, TableOutline, TableRow } from '@qmc/spreadsheet';
import { MAX_STATEMENT_LINES } from '../../contract';
import type { StoredLine } from '../dues/tables';

// Each bank has its own words. The most telling come first.
const HEADERS = {
  date: '交易日期 交易日 交易时间 入账日期 记账日期 到账日期 收款日期 入账时间 日期',
  credit: '贷方发生额 贷方发生额/元 贷方金额 收入金额 转入金额 存入金额 收款金额 到账金额 贷方 收入 存入',
  debit: '借方发生额 借方发生额/元 借方金额 支出金额 转出金额 支取金额 借方 支出 支取',
  amount: '交易金额 发生额 发生金额 金额',
  direction: '借贷标志 借贷方向 借/贷 借贷 收支方向 收支类型 收/支 收支 交易方向 交易类型',
  payer:
    '付款人名称 付款方名称 付款单位 付款人 付款方 对方户名 对方单位名称 对方单位 对方账户名称 对方名称 收(付)方名称 收/付方名称 对手方户名 交易对方 汇款人',
  serial: '交易流水号 账户明细编号-交易流水号 银行流水号 流水号',
  purpose: '用途 交易用途',
  message: '附言 交易附言',
  summary: '摘要',
  note: '备注',
};
type Key = keyof typeof HEADERS;

const WANTED = Object.entries(HEADERS).map(([key, headers]) => ({ key, headers: headers.split(' ') }));

// A year of a busy account, with what it paid out.
const MAX_ROWS_READ = 20_000;

export type Receipt = Pick<StoredLine, 'receivedOn' | 'payer' | 'amount' | 'memo' | 'serial'>;

export interface Statement {
  receipts: Receipt[];
  /** Only for finding the receipts that went back. `receivedOn` is the day on which each left. */
  outgoing: Receipt[];
  warnings: string[];
}

class BadCell extends Error {}

async function rowsOf(content: Uint8Array): Promise<[TableOutline, TableRow[]]> {
  const rows: TableRow[] = [];
  const options = { headers: WANTED.flatMap(({ headers }) => headers), chunkRows: 2000 };
  const outline = await readTable(Buffer.from(content), options, (json) => {
    rows.push(...(JSON.parse(json) as TableRow[]));
    return rows.length > MAX_ROWS_READ
      ? Promise.reject(new Refusal(422, `流水超过 ${MAX_ROWS_READ} 行，请按月分开导出`))
      : Promise.resolve();
  }).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? new Refusal(422, error.message, { en: error.english }) : error;
  });
  return [outline, rows];
}

function keysOf({ columns, remarks }: TableOutline): (string | null)[] {
  const keys = matchColumns(columns, WANTED);
  const lacking = [
    !keys.includes('date') && '交易日期',
    !keys.includes('credit') && !keys.includes('amount') && '收入金额',
    !keys.includes('payer') && '对方户名',
  ].filter(Boolean);
  if (lacking.length > 0)
    throw new Refusal(
      422,
      `没有找到${lacking.map((name) => `“${String(name)}”`).join('、')}这一列，请从网银导出交易明细，或把表头改成这个名称`,
    );
  const texts = [
    ...columns.filter((_each, index) => keys[index]).map(({ header }) => header),
    ...remarks.map(({ message }) => message),
  ];
  if (texts.some((text) => /[(（:：/]\s*[万千]元/.test(text)))
    throw new Refusal(422, '金额的单位不是元，请换算成元后再导入');
  return keys;
}

function directionOf(text: string): 'in' | 'out' | undefined {
  if (/^(贷|贷方|收|收入|收款|存入|转入|来账|入账|c|cr|credit)$/i.test(text)) return 'in';
  return /^(借|借方|支|付|支出|付款|支取|转出|往账|出账|d|dr|debit)$/i.test(text) ? 'out' : undefined;
}

/** The amount is negative for money that went out. */
function receiptOf(cellOf: (key: Key) => Cell | undefined, date1904: boolean, isDirected: boolean): Receipt {
  const read = (key: Key, kind: 'text' | 'number' | 'date', cell = cellOf(key) ?? null): string | null => {
    const { text = null, problem } = readCell(cell, kind, date1904);
    if (problem) throw new BadCell(problem);
    return text;
  };
  const fenIn = (key: Key): number => {
    const text = read(key, 'number') ?? '0';
    const fen = parseFen(text);
    if (fen === undefined) throw new BadCell(`金额“${text}”最多只能有两位小数`);
    return fen;
  };
  const way = isDirected ? directionOf(read('direction', 'text') ?? '') : 'in';
  if (!way) throw new BadCell('看不出是收入还是支出');
  const hasCredit = cellOf('credit') !== undefined;
  const given = hasCredit ? fenIn('credit') || -Math.abs(fenIn('debit')) : fenIn('amount');
  if (given === 0) throw new BadCell('没有金额');
  const amount = way === 'out' ? -Math.abs(given) : given;
  const day = cellOf('date') ?? null;
  // Banks also join the time to the date by nothing, or by a dash.
  const joined = /^(\d{4}-?\d\d-?\d\d)[- ]?\d\d\.?\d\d\.?\d\d$/.exec(cellText(day).trim());
  const receivedOn = read('date', 'date', joined?.[1] ?? day);
  if (!receivedOn || receivedOn > today())
    throw new BadCell(receivedOn ? `交易日期 ${receivedOn} 晚于今天` : '没有交易日期');
  // These only describe it, so one that Excel has spoilt is left out.
  const optional = (key: Key, kind: 'text' | 'code'): string | null =>
    readCell(cellOf(key) ?? null, kind, date1904)
      .text?.replace(/\s+/g, ' ')
      .replace(/(?<=^.{200}).+/u, '') ?? null;
  const memos = (['purpose', 'message', 'summary', 'note'] as const).flatMap(
    (key) => optional(key, 'text') ?? [],
  );
  return {
    receivedOn,
    amount,
    payer: read('payer', 'text') && optional('payer', 'text'),
    memo: [...new Set(memos)].join('；') || null,
    serial: optional('serial', 'code'),
  };
}

/** The money received in a statement. Each row that cannot be read is named in the warnings. */
export async function readStatement(content: Uint8Array): Promise<Statement> {
  const [outline, rows] = await rowsOf(content);
  const keys = keysOf(outline);
  const cellIn = (cells: Cell[], key: Key): Cell | undefined =>
    keys.includes(key) ? (cells[keys.indexOf(key)] ?? null) : undefined;
  const hasCredit = keys.includes('credit');
  // 交易类型 is the direction at one bank, and the kind of transfer at the next.
  const isDirected =
    !hasCredit && rows.some(([, cells]) => directionOf(cellText(cellIn(cells, 'direction') ?? null).trim()));
  const statement: Statement = { receipts: [], outgoing: [], warnings: [] };
  for (const [row, cells] of rows) {
    try {
      if (outline.columns.some(({ surplus }, index) => surplus && cells[index]))
        throw new BadCell('分隔符比表头多，各列可能错位了');
      const receipt = receiptOf((key) => cellIn(cells, key), outline.date1904, isDirected);
      (receipt.amount > 0 ? statement.receipts : statement.outgoing).push({
        ...receipt,
        amount: Math.abs(receipt.amount),
      });
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      statement.warnings.push(`第 ${row} 行没有导入：${error.message}`);
    }
  }
  if (statement.receipts.length > MAX_STATEMENT_LINES)
    throw new Refusal(422, `一次最多导入 ${MAX_STATEMENT_LINES} 笔收入，请按月分开导出`);
  if (!hasCredit && !isDirected && statement.outgoing.length === 0)
    statement.warnings.push('文件没有标明收支方向，每一行都当作了收入');
  if (outline.sheets.length > 1) statement.warnings.push(`只读取了工作表“${outline.sheet}”`);
  return statement;
}
