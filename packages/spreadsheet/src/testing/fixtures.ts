import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { parseTable } from '../parse-table';
import { sheetPath, workbookParts } from '../write/workbook-parts';

const HEADERS = ['企业名称', '名称', '信用代码', '地区', '联系人', '电话', '成立日期', '备注'];

/** Parses in this thread, and gives the parts of the result that tests compare. */
export async function parse(content: Buffer | string, sheet?: string) {
  const { outline, rows } = await parseTable(Buffer.from(content), { headers: HEADERS, sheet });
  return {
    ...outline,
    headers: outline.columns.map(({ header }) => header),
    numbers: rows.map(([row]) => row),
    cells: rows.map(([, cells]) => cells),
    remarked: outline.remarks.map(({ row }) => row),
  };
}

export function zip(parts: Record<string, string>, compress = true): Promise<Buffer> {
  const archive = new ZipFile();
  for (const [path, text] of Object.entries(parts)) archive.addBuffer(Buffer.from(text), path, { compress });
  archive.end();
  return buffer(archive.outputStream);
}

/** A workbook around a worksheet's inner XML, for forms that no library writes. */
export function rawWorkbook(xml: string, compress = true): Promise<Buffer> {
  const sheet = `<worksheet xmlns:x="urn:x">${xml}</worksheet>`;
  return zip({ ...workbookParts([{ name: '名单' }]), [sheetPath(0)]: sheet }, compress);
}

export function textRow(row: number, text: string, attributes = ''): string {
  return `<row r="${row}"${attributes}><c r="A${row}" t="inlineStr"><is><t>${text}</t></is></c></row>`;
}

export function gbk(text: string): Buffer {
  const decoder = new TextDecoder('gbk');
  const pairs = [];
  for (let lead = 0xa1; lead < 0xd8; lead++)
    for (let trail = 0xa1; trail < 0xff; trail++) pairs.push(lead, trail);
  const repertoire = decoder.decode(Buffer.from(pairs));
  return Buffer.from(
    [...text].flatMap((character) => {
      const at = repertoire.indexOf(character) * 2;
      return character < '\x80' ? [character.charCodeAt(0)] : pairs.slice(at, at + 2);
    }),
  );
}
