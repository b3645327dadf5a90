import { deflateSync } from 'node:zlib';
import { afterEach, expect, jest, test } from '@jest/globals';
import { invoiceXml, zipOf } from '../../testing';
import { resultOf } from '../../testing/outcomes';
import { readInvoiceFiles } from './read-invoice-files';
import { FILE_SECONDS } from './limits';

afterEach(() => void jest.useRealTimers());

/** A page of `megabytes` of spaces, which PDF.js inflates outside the heap. */
function inflatingPdf(megabytes) {
  const packed = deflateSync(Buffer.alloc(10 * 2 ** 20, ' ')).toString('latin1');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    `<</Type/Page/Parent 2 0 R/Contents[${'4 0 R '.repeat(megabytes / 10)}]>>`,
    `<</Filter/FlateDecode/Length ${packed.length}>>stream\n${packed}\nendstream`,
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1');
}

test('a file past the memory cap is refused, and the next one is read', async () => {
  const outcomes = await readInvoiceFiles(
    'a.zip',
    await zipOf({ 'a.pdf': inflatingPdf(1000), 'b.xml': invoiceXml() }),
  );
  expect(outcomes).toMatchObject([
    { refusal: { message: expect.stringContaining('内存上限') } },
    { readings: [{ gross: '1060.00' }] },
  ]);
});

test('a file past the time limit is refused, and its answer goes to no other file', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  const result = resultOf(invoiceXml({ net: '1.00' }));
  // Promises alone lead up to the timer, so the worker cannot answer first.
  for (let turn = 0; turn < 1000 && jest.getTimerCount() === 0; turn++) await Promise.resolve();
  jest.advanceTimersByTime(FILE_SECONDS * 1000);
  expect(await result).toMatch(`within ${FILE_SECONDS} seconds`);
  expect(await resultOf(invoiceXml({ net: '2.00' }))).toMatchObject([{ net: '2.00' }]);
});

test('fifty files at once each get their own answer', async () => {
  const amounts = Array.from({ length: 50 }, (_, index) => `${index + 1}.00`);
  const results = await Promise.all(amounts.map((net) => resultOf(invoiceXml({ net }))));
  expect(results.map(([{ net }]) => net)).toEqual(amounts);
});
