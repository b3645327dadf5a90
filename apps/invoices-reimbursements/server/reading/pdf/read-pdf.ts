import type { PDFDocumentProxy } from 'unpdf/pdfjs';
import { groupReadings, mergeReadings } from '../../../contract/merge-readings';
import type { Reading } from '../../../contract/reading';
import { MAX_PAGES } from '../limits';
import type { Glyph } from '../page/glyphs';
import { readPages } from '../page/read-pages';
import { readQrCodes } from '../qr-codes';
import { refusals, Unreadable } from '../refusals';
import { readAttachment } from '../xml/read-invoice-xml';
import { openPdf } from './open-pdf';
import { asPgm, picturesOn } from './pictures';
import { glyphsOn } from './text';

// A scan is a large picture, with at most the few words that a scanning app stamps on it.
const SCAN_PIXELS = 250_000;
const STAMP_GLYPHS = 40;

/** Railway and air tickets carry their data as XBRL. */
async function readAttachments(pdf: PDFDocumentProxy): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const [id, { content }] of (await pdf.getAttachments()) ?? []) {
    const bytes = content ?? (await pdf.getAttachmentContent(id));
    if (bytes) readings.push(...readAttachment(Buffer.from(bytes), 'pdf'));
  }
  return readings;
}

/** Where a file contradicts itself on the date or an amount, nothing says which is right. */
function agreedIn(readings: Reading[]): Reading {
  const { reading, conflicts } = mergeReadings(readings);
  const isContested = (...fields: (keyof Reading)[]): boolean =>
    conflicts.some(({ field }) => fields.includes(field));
  return {
    ...reading,
    ...(isContested('issueDate') && { issueDate: null }),
    ...(isContested('net', 'tax', 'gross') && { net: null, tax: null, gross: null }),
  };
}

async function readDocument(pdf: PDFDocumentProxy): Promise<Reading[]> {
  if (pdf.numPages > MAX_PAGES) throw new Unreadable(refusals.tooManyPages);
  const pages: Glyph[][] = [];
  const coded: Reading[] = [];
  let isScan = true;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const glyphs = await glyphsOn(page);
    let largest = 0;
    for await (const picture of picturesOn(page)) {
      largest = Math.max(largest, picture.width * picture.height);
      coded.push(...(await readQrCodes(asPgm(picture), 'pdf')));
    }
    isScan &&= glyphs.length <= (largest >= SCAN_PIXELS ? STAMP_GLYPHS : 0);
    pages.push(glyphs);
    page.cleanup();
  }
  const readings = [...(await readAttachments(pdf)), ...readPages(pages, 'pdf'), ...coded];
  if (readings.length === 0 && !isScan) throw new Unreadable(refusals.notAnInvoice);
  return groupReadings(readings).map(agreedIn);
}

export async function readPdf(content: Buffer): Promise<Reading[]> {
  // PDF.js would make do with half a download, which must not be kept as an original.
  if (!content.includes('%%EOF', -65_536)) throw new Unreadable(refusals.damaged);
  const pdf = await openPdf(content);
  try {
    return await readDocument(pdf);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
