import { posix } from 'node:path';
import { refusals } from '../../refusals';
import type { Book, Sheet } from '../grid';
import { numberCells, type NumberFormat } from '../number-cell';
import { openArchive, type Archive } from './archive';
import { readWorksheet, type WorkbookParts } from './read-worksheet';
import { scanXml } from './scan-xml';
import { readSharedStrings } from './strings';

interface Relation {
  id: string | undefined;
  type: string;
  path: string;
}

async function readRelations(archive: Archive, part: string): Promise<Relation[]> {
  const folder = posix.dirname(part);
  const path = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  const relations: Relation[] = [];
  if (!archive.has(path)) return relations;
  await scanXml(archive.text(path), {
    open(name, { Id: id, Type: type = '', Target: target = '' }) {
      if (name !== 'Relationship') return;
      const resolved = posix.resolve('/', folder, target.replaceAll('\\', '/'));
      relations.push({ id, type: posix.basename(type), path: resolved.slice(1) });
    },
  });
  return relations;
}

async function readFormats(xml: AsyncIterable<string>): Promise<NumberFormat[]> {
  const codes = new Map<number, string>();
  const ids: number[] = [];
  let section = '';
  await scanXml(xml, {
    open(name, { numFmtId = '0', formatCode = 'General' }) {
      if (name === 'numFmts' || name === 'cellXfs') section = name;
      else if (name === 'numFmt' && section === 'numFmts') codes.set(Number(numFmtId), formatCode);
      else if (name === 'xf' && section === 'cellXfs') ids.push(Number(numFmtId));
    },
    close(name) {
      if (name === section) section = '';
    },
  });
  return ids.map((id) => codes.get(id) ?? id);
}

async function findWorkbook(archive: Archive): Promise<string> {
  if (archive.has('word/document.xml')) throw refusals.notATable('word');
  if (archive.has('xl/workbook.bin')) throw refusals.unsupported('.xlsb');
  if (archive.has('content.xml') && archive.has('mimetype')) throw refusals.unsupported('OpenDocument');
  const main = (await readRelations(archive, '')).find(({ type }) => type === 'officeDocument');
  if (main?.path.startsWith('ppt/') || (!main && !archive.has('xl/workbook.xml'))) {
    throw refusals.notATable('archive');
  }
  return main?.path ?? 'xl/workbook.xml';
}

/**
 * Streams the XML, because the libraries that read Chinese right hold a sheet's whole XML and an object
 * for each cell: 600 MB or more for 100,000 rows of 15 columns, which is half the row limit.
 */
export async function openXlsx(content: Buffer): Promise<Book> {
  const archive = await openArchive(content);
  const workbook = await findWorkbook(archive);
  const relations = await readRelations(archive, workbook);
  const parts: WorkbookParts = { strings: [], numberStyles: [] };
  const sheets: Sheet[] = [];
  let date1904 = false;

  await scanXml(archive.text(workbook), {
    open(name, attributes) {
      if (name === 'workbookPr') date1904 ||= attributes.date1904 === '1' || attributes.date1904 === 'true';
      if (name !== 'sheet') return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const relation = relations.find((candidate) => candidate.id === id);
      if (id && !relation) throw refusals.damaged();
      if (relation?.type !== 'worksheet') return;
      sheets.push({
        name: attributes.name ?? '',
        hidden: (attributes.state ?? 'visible') !== 'visible',
        read: (enoughRows = Infinity) => readWorksheet(archive.text(relation.path), parts, enoughRows),
      });
    },
  });

  for (const { type, path } of relations.filter((relation) => archive.has(relation.path))) {
    if (type === 'sharedStrings') parts.strings = await readSharedStrings(archive.text(path));
    if (type === 'styles') {
      parts.numberStyles = (await readFormats(archive.text(path))).map((format) =>
        numberCells(format, date1904),
      );
    }
  }
  return { sheets, date1904 };
}
