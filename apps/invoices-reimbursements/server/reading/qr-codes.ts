import { readFile } from 'node:fs/promises';
import { libraryFile } from '@qmc/worker-process';
import { imageSize } from 'image-size';
import type * as Zxing from 'zxing-wasm/reader';
import { groupReadings } from '../../contract/merge-readings';
import { readQrText } from '../../contract/qr-text';
import type { Reading, Source } from '../../contract/reading';
import { MAX_PIXELS } from './limits';
import { refusals, Unreadable } from './refusals';

let decoder: Promise<typeof Zxing> | undefined;

async function loadDecoder(): Promise<typeof Zxing> {
  const zxing = await import('zxing-wasm/reader');
  const wasm = await readFile(libraryFile('zxing-wasm/dist/reader/zxing_reader.wasm'));
  await zxing.prepareZXingModule({
    overrides: { wasmBinary: new Uint8Array(wasm).buffer },
    fireImmediately: true,
  });
  return zxing;
}

/** The invoices whose QR codes are in a picture file. Other QR codes are passed over. */
export async function readQrCodes(picture: Uint8Array, source: Source): Promise<Reading[]> {
  const { readBarcodes } = await (decoder ??= loadDecoder());
  const results = await readBarcodes(picture, {
    formats: ['QRCode'],
    tryHarder: true,
    maxNumberOfSymbols: 50,
  });
  // A picture that cannot be decoded comes back as one result, with an error and no format.
  if (results.some(({ error, format }) => error && format !== 'QRCode'))
    throw new Unreadable(refusals.damaged);
  const readings = results.flatMap(({ text }) => readQrText(text) ?? []);
  return groupReadings(readings).flatMap(([first]) => (first ? [{ ...first, source }] : []));
}

export async function readPicture(content: Buffer): Promise<Reading[]> {
  const { width, height } = imageSize(content);
  if (width * height > MAX_PIXELS) throw new Unreadable(refusals.tooManyPixels);
  return readQrCodes(content, 'picture');
}
