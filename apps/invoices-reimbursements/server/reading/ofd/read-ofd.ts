import { groupReadings, mergeReadings } from '../../../contract/merge-readings';
import type { Reading } from '../../../contract/reading';
import type { Archive } from '../archive';
import { readPages } from '../page/read-pages';
import { toReading, type Stated } from '../stated';
import { readAttachment } from '../xml/read-invoice-xml';
import { findAll, parseXml, textAt, type XmlElement } from '../xml/tree';
import { pagesOf } from './pages';
import { Part } from './parts';
import { statedInTags } from './tags';

function statedInSummary(body: XmlElement): Stated {
  const data = new Map(findAll(body, 'CustomData').map(({ attributes, text }) => [attributes.Name, text]));
  return {
    code: data.get('发票代码'),
    number: data.get('发票号码'),
    issueDate: data.get('开票日期'),
    buyerName: data.get('购买方名称'),
    buyerTaxId: data.get('购买方纳税人识别号'),
    sellerName: data.get('销售方名称'),
    sellerTaxId: data.get('销售方纳税人识别号'),
    net: data.get('合计金额'),
    tax: data.get('合计税额'),
    gross: data.get('价税合计'),
  };
}

/** The best source first: an attachment, the tags, the summary in OFD.xml, and last the look of the pages. */
async function readDocument(root: Part, body: XmlElement): Promise<Reading[]> {
  const document = await root.open(textAt(body, 'DocRoot') ?? '');
  const pages = await pagesOf(document);
  const shown = readPages(
    pages.map(({ objects }) => objects.flatMap(({ glyphs }) => glyphs)),
    'ofd',
  );
  const attached = (await document.listed('Attachments')).flatMap((content) =>
    readAttachment(content, 'ofd'),
  );
  if (attached.length > 0) {
    return attached.map((reading) => ({
      ...reading,
      kind: reading.kind ?? shown.find(({ number }) => number === reading.number)?.kind ?? null,
    }));
  }
  const tagged = (await document.listed('CustomTags')).map((content) =>
    statedInTags(parseXml(content), pages),
  );
  const stated = [...tagged, statedInSummary(body)].map((values) => toReading('ofd', values ?? {}));
  return [...stated.filter(({ number }) => number !== null), ...shown];
}

export async function readOfd(archive: Archive): Promise<Reading[]> {
  const root = await Part.root(archive);
  const readings: Reading[] = [];
  for (const body of findAll(root.xml, 'DocBody')) readings.push(...(await readDocument(root, body)));
  return groupReadings(readings).map((group) => mergeReadings(group).reading);
}
