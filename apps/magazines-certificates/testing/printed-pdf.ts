// Reads a PDF as a viewer and a phone would. It shares no code with what drew it.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

const DOTS_A_POINT = 2;

let viewer;
let decoder;

async function eachPage(pdf: Buffer, read) {
  const document = await (await (viewer ??= PDFiumLibrary.init())).loadDocument(pdf);
  try {
    const results = [];
    for (const page of document.pages()) results.push(await read(page));
    return results;
  } finally {
    document.destroy();
  }
}

/** Each page's size in points, and its text: as `lines`, and whole. Spaces are left out, as a viewer guesses them. */
export function readPrintedPages(
  pdf: Buffer,
): Promise<{ text: string; lines: string[]; width: number; height: number }[]> {
  return eachPage(pdf, (page) => {
    const { originalWidth: width, originalHeight: height } = page.getOriginalSize();
    const lines = page
      .getText()
      .split('\n')
      .map((line) => line.replace(/\s/g, ''));
    return { text: lines.join(''), lines, width, height };
  });
}

/** Each page as RGBA pixels, at 144 dots an inch. */
export function renderPrintedPages(
  pdf: Buffer,
): Promise<{ data: Uint8Array; width: number; height: number }[]> {
  return eachPage(pdf, (page) => page.render({ scale: DOTS_A_POINT, render: 'bitmap' }));
}

async function loadDecoder() {
  const wasm = await readFile(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'));
  await prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer }, fireImmediately: true });
}

/** What the QR codes on the rendered pages hold, in the pages' order. */
export async function decodePrintedQr(pdf: Buffer): Promise<string[]> {
  await (decoder ??= loadDecoder());
  const texts = [];
  for (const { data, width, height } of await renderPrintedPages(pdf)) {
    const codes = await readBarcodes({ data, width, height }, { formats: ['QRCode'] });
    texts.push(...codes.map(({ text }) => text));
  }
  return texts;
}
