import { Refusal } from '@qmc/server-kit';
import { cellText, matchColumns, readTable, UnreadableFile } from '@qmc/spreadsheet';
import type { Cell, TableColumn, TableOutline, TableRow } from '@qmc/spreadsheet';
import { CHANNELS, MAX_RECIPIENTS, NAME_FACT } from '../../../contract';
import type { Channel } from '../channel';
import { checkCount, entriesOf, factValue, invalid, lineEntry, MAX_STORED_LENGTH } from '../entry';
import type { Entry } from '../entry';

const NAME_HEADERS = ['姓名', '名称', '会员名称', '企业名称', '单位名称', '收件人', '联系人', 'name'];

export interface ListReading {
  entries: Entry[];
  facts: string[];
  remarks: string[];
}

type Table = TableOutline & { rows: TableRow[] };

function checkLength(length: number): void {
  if (length > MAX_STORED_LENGTH) throw new Refusal(422, '名单的内容太多，请删去用不到的列');
}

async function readRows(channel: Channel, content: Buffer): Promise<Table> {
  const rows: TableRow[] = [];
  let length = 0;
  const options = { headers: [...channel.headers, ...NAME_HEADERS], chunkRows: MAX_RECIPIENTS / 4 };
  const outline = await readTable(content, options, (json) => {
    length += json.length;
    // A small workbook can unpack to far more.
    checkLength(length);
    rows.push(...(JSON.parse(json) as TableRow[]));
    checkCount(rows.length);
    return Promise.resolve();
  }).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? new Refusal(422, error.message, { en: error.english }) : error;
  });
  return { ...outline, rows };
}

/** A narrow column shows a number as 1.38E+10, though the file holds every digit. */
function addressText(cell: Cell = null): string {
  const isWhole =
    typeof cell === 'object' && cell !== null && 'number' in cell && Number.isSafeInteger(cell.number);
  return isWhole ? String(cell.number) : cellText(cell).replace(/[\r\n]+/g, '\t');
}

const titleOf = ({ header, letter }: TableColumn): string => (header ? `“${header}”` : `第 ${letter} 列`);

function holdsAddress(channel: Channel, text: string): boolean {
  return channel.readLine(text).some(({ valid }) => valid);
}

/** Without a header, the file is read as its lines would be if they were pasted. */
function readHeadless(channel: Channel, { columns, rows, remarks }: Table): ListReading {
  const early = remarks.filter(({ row = Infinity }) => row < (rows[0]?.[0] ?? Infinity));
  if (early.some(({ message }) => holdsAddress(channel, message)))
    throw new Refusal(422, `分不清名单从哪一行开始，请在第一行加上表头“${CHANNELS[channel.name].address}”`);
  const first: TableRow = [
    Math.max(1, ...early.map(({ row = 1 }) => row)),
    columns.map(({ header }) => header),
  ];
  const entries = entriesOf([first, ...rows], ([row, cells]) =>
    channel
      .readLine(cells.map(addressText).join('\t'))
      .map((written) => lineEntry(written, `名单第 ${row} 行`)),
  );
  const later = remarks.filter((remark) => !early.includes(remark));
  return { entries, facts: [NAME_FACT], remarks: later.map(remarkText) };
}

function remarkText({ row, message }: TableOutline['remarks'][number]): string {
  return row ? `第 ${row} 行：${message}` : message;
}

function addressColumn(
  channel: Channel,
  table: Table,
  named: number,
): { index: number; others: TableColumn[] } {
  const { address } = CHANNELS[channel.name];
  const holding = table.columns.filter((_column, index) =>
    table.rows.some(([, cells]) => holdsAddress(channel, addressText(cells[index]))),
  );
  const [only, second] = holding;
  if (!only) throw new Refusal(422, `文件里没有找到有效的${address}`);
  const titled = holding.find((column) => column === table.columns[named]);
  if (!titled && second)
    throw new Refusal(
      422,
      `${holding.map(titleOf).join('、')}都有${address}，请把要用的那一列的表头改成“${address}”`,
    );
  const chosen = titled ?? only;
  return { index: table.columns.indexOf(chosen), others: holding.filter((column) => column !== chosen) };
}

function factsOf(cells: TableRow[1], titles: ReadonlyMap<number, string>): Entry['facts'] {
  return cells.flatMap((cell, at): Entry['facts'] => {
    const title = titles.get(at);
    // #N/A is no value to put in a message.
    if (title === undefined || (typeof cell === 'object' && cell !== null && 'error' in cell)) return [];
    const value = factValue(cellText(cell));
    return value === '' ? [] : [[title, value]];
  });
}

function readHeaded(channel: Channel, table: Table): ListReading {
  const { columns, rows } = table;
  const keys = matchColumns(columns, [
    { key: 'address', headers: channel.headers },
    { key: 'name', headers: NAME_HEADERS },
  ]);
  const { index, others } = addressColumn(channel, table, keys.indexOf('address'));
  const nameAt = keys.indexOf('name') === index ? -1 : keys.indexOf('name');
  const factColumns = new Map<string, number>(nameAt < 0 ? [] : [[NAME_FACT, nameAt]]);
  for (const [at, { header }] of columns.entries()) {
    const title = header.replace(/\s+/g, '');
    if (title && at !== index && at !== nameAt && !factColumns.has(title)) factColumns.set(title, at);
  }
  const titles = new Map([...factColumns].map(([title, at]) => [at, title]));
  let length = 0;
  const entries = entriesOf(rows, ([row, cells]) => {
    const facts = factsOf(cells, titles);
    const name = cellText(cells[nameAt] ?? null).slice(0, 200);
    const found = channel.readLine(addressText(cells[index]));
    return (found.length > 0 ? found : [invalid('')]).map((written) => {
      const entry = { ...written, name: name || written.name, place: `名单第 ${row} 行`, facts };
      // Each address in a cell is stored with its own copy of the row.
      length += JSON.stringify(entry).length;
      checkLength(length);
      return entry;
    });
  });
  const unused = others.map(
    (column) => `${titleOf(column)}里也有${CHANNELS[channel.name].address}，没有使用`,
  );
  return { entries, facts: [...factColumns.keys()], remarks: [...unused, ...table.remarks.map(remarkText)] };
}

/** The recipients in a user's table, with or without a header. */
export async function readList(channel: Channel, content: Buffer): Promise<ListReading> {
  const table = await readRows(channel, content);
  const headless = table.columns.some(({ header }) => holdsAddress(channel, header));
  return (headless ? readHeadless : readHeaded)(channel, table);
}
