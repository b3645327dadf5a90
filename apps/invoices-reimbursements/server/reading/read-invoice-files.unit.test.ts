import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readingSchema } from '../../contract';
import { MAX_INVOICE_FILE_BYTES } from '../../contract/limits';
import { invoiceOfd, invoicePdf, invoiceQrPng, invoiceXml, qrPng, zipOf } from '../../testing';
import { resultOf } from '../../testing/outcomes';
import { readInvoiceFiles } from './read-invoice-files';

const zeros = (megabytes) => Buffer.alloc(megabytes * 2 ** 20);
const patched = (content, from, to) => Buffer.from(content.toString('latin1').replaceAll(from, to), 'latin1');

async function listed(zip) {
  const outcomes = await readInvoiceFiles('a.zip', await zip);
  return outcomes.map((outcome) => `${outcome.name}: ${outcome.refusal?.english ?? outcome.extension}`);
}

test.each([
  ['xml', 'application/octet-stream', 'xml', invoiceXml],
  ['ofd', 'application/octet-stream', 'ofd', invoiceOfd],
  ['pdf', 'application/pdf', 'pdf', invoicePdf],
  ['png', 'image/png', 'picture', invoiceQrPng],
])(
  '%s is known by its content, and keeps its bytes alone or in a zip',
  async (extension, mediaType, source, make) => {
    const content = await make();
    const readings = [expect.objectContaining({ source, gross: '1060.00' })];
    const outcome = { name: '发票.txt', content: Buffer.from(content), mediaType, extension, readings };
    expect(await readInvoiceFiles('发票.txt', content)).toEqual([outcome]);
    expect(await readInvoiceFiles('a.zip', await zipOf({ '三月/发票.txt': content }))).toEqual([outcome]);
  },
);

test('a bad member does not stop a zip, and what systems leave in it is skipped', async () => {
  const zip = zipOf({
    'a.txt': 'hello',
    'b.xml': invoiceXml(),
    'c.pdf': '',
    'd.pdf': zeros(21),
    'e.zip': 'PK\x03\x04',
    '__MACOSX/._b.xml': 'x',
    'f/.DS_Store': 'x',
    'Thumbs.db': 'x',
  });
  expect(await listed(zip)).toEqual([
    expect.stringMatching(/^a.txt: .*not an invoice/),
    'b.xml: xml',
    'c.pdf: The file is empty',
    'd.pdf: The file is larger than 20 MB',
    'e.zip: The file is damaged or incomplete',
  ]);
});

test('names written by Windows are decoded', async () => {
  const zip = patched(await zipOf({ 'dir/NAME.xml': invoiceXml() }), 'dir/NAME', 'dir\\\xb7\xa2\xc6\xb1');
  expect(await listed(zip)).toEqual(['发票.xml: xml']);
});

test('a zip in a zip is opened, and one deeper is not', async () => {
  const inner = await zipOf({ 'b.ofd': await invoiceOfd(), 'c.zip': await zipOf({ 'd.xml': invoiceXml() }) });
  expect(await listed(zipOf({ 'inner.zip': inner }))).toEqual([
    'b.ofd: ofd',
    expect.stringMatching(/^c.zip: .*one level/),
  ]);
});

test('a picture without an invoice code is kept', async () => {
  expect(await resultOf(qrPng('https://example.test/pay'))).toEqual([]);
});

async function zipWith(change) {
  const zip = await zipOf({ 'a.xml': invoiceXml() });
  change(zip.subarray(zip.indexOf('PK\x01\x02')));
  return zip;
}

async function hugePicture() {
  const png = await invoiceQrPng();
  for (const offset of [16, 20]) png.writeUInt32BE(10_000, offset);
  return png;
}

async function zipOfZips() {
  const inner = await zipOf({ a: zeros(19), b: zeros(19) });
  return zipOf({ 'a.zip': inner, 'b.zip': inner });
}

test.each([
  ['a file past the limit', () => Buffer.alloc(MAX_INVOICE_FILE_BYTES + 1), /larger than 20 MB/],
  ['a zip that unpacks past the limit', () => zipOf({ a: zeros(61) }), /unpacks to more than/],
  ['zips that do so together', zipOfZips, /unpacks to more than/],
  ['a zip that understates a size', () => zipWith((entry) => entry.writeUInt32LE(10, 24)), /damaged/],
  ['a zip with a wrong checksum', () => zipWith((entry) => entry.writeUInt32LE(1, 16)), /damaged/],
  ['a zip with a password', () => zipWith((entry) => entry.writeUInt16LE(1, 8)), /password/],
  ['a zip of 301 files', () => zipOf({ ...Array(301).fill('x') }), /more than 300 files/],
  ['an empty zip', () => zipOf({}), /holds no files/],
  [
    'a Word document',
    () => zipOf({ '[Content_Types].xml': '<Types/>', 'word/document.xml': '<a/>' }),
    /not an invoice/,
  ],
  ['a RAR archive', () => 'Rar!\x1a\x07\0', /use zip/],
  ['a HEIC photo', () => '\0\0\0\x18ftypheic', /JPEG or PNG/],
  ['half a picture', async () => (await invoiceQrPng()).subarray(0, 300), /damaged/],
  ['a picture of 100 million pixels', hugePicture, /million pixels/],
])('%s is refused', async (_what, make, cause) => {
  expect(await resultOf(make())).toMatch(cause);
});

test.each([invoiceXml, invoiceOfd, invoicePdf, invoiceQrPng])(
  'any changed byte gives a reading or a refusal: %p',
  async (make) => {
    const sound = await make();
    await fc.assert(
      fc.asyncProperty(fc.nat(sound.length - 1), fc.nat(255), async (offset, byte) => {
        const content = Buffer.from(sound).fill(byte, offset, offset + 1);
        for (const outcome of await readInvoiceFiles('file', content)) {
          if ('refusal' in outcome) expect(outcome.refusal.english).not.toMatch(/memory|seconds/);
          else for (const reading of outcome.readings) expect(readingSchema.parse(reading)).toEqual(reading);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  },
);
