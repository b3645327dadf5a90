import type { Reading, Source } from '../../../contract/reading';
import { isXml } from '../formats';
import { kindIn, toReading, type Stated } from '../stated';
import { DIALECTS } from './dialects';
import { findAll, parseXml, textAt, type XmlElement } from './tree';

const VAT_CODES: Partial<Record<string, Reading['kind']>> = { '01': 'special', '02': 'ordinary' };

function valuesAt(parent: XmlElement, paths: Record<string, string>): Partial<Record<string, string>> {
  return Object.fromEntries(
    Object.entries(paths).map(([field, choices]) => [
      field,
      choices
        .split('|')
        .map((path) => textAt(parent, path))
        .find(Boolean),
    ]),
  );
}

export function statedInXml(document: XmlElement): Stated | undefined {
  const dialect = DIALECTS.find(({ sign }) => findAll(document, sign).length > 0);
  if (!dialect) return undefined;
  const { kind, title, fields, line, columns } = dialect;
  return {
    ...valuesAt(document, fields),
    kind:
      kind ??
      kindIn(title && textAt(document, title)) ??
      VAT_CODES[textAt(document, 'GeneralOrSpecialVAT/LabelCode') ?? ''],
    lines: line && columns ? findAll(document, line).map((element) => valuesAt(element, columns)) : [],
  };
}

function readOne(document: XmlElement, source: Source): Reading[] {
  const reading = toReading(source, statedInXml(document) ?? {});
  return (reading.number ?? reading.gross) ? [reading] : [];
}

/** Several invoices under one root are read apart, or the first would get the lines of all. */
export function readInvoiceXml(document: XmlElement, source: Source): Reading[] {
  const roots = ['EInvoice', 'eInvoice', 'xbrl'].flatMap((name) => findAll(document, name));
  return (roots.length > 1 ? roots : [document]).flatMap((root) => readOne(root, source));
}

/** An OFD or a PDF may carry any file, so one that is not XML is no fault. */
export function readAttachment(content: Buffer, source: Source): Reading[] {
  return isXml(content) ? readInvoiceXml(parseXml(content), source) : [];
}
