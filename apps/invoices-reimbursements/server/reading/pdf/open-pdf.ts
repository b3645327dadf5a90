// Node 20 lacks these. PDF.js does not load without the iterators, and without the transfer it silently drops
// every picture that follows a page's first text.
import 'core-js/es/array-buffer/transfer-to-fixed-length.js';
import 'core-js/es/iterator/index.js';
import { readFile } from 'node:fs/promises';
import { libraryFile } from '@qmc/worker-process';
import type { PDFDocumentProxy } from 'unpdf/pdfjs';
import { MAX_PIXELS } from '../limits';
import { refusals, Unreadable } from '../refusals';

/** A PDF that does not embed its Chinese font has no text without Adobe's character maps, which unpdf lacks. */
class CharacterMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    if (!/^[\w-]+\.bcmap$/.test(filename)) throw new Error(`${filename} is not a character map`);
    return new Uint8Array(await readFile(libraryFile(`pdfjs-dist/cmaps/${filename}`)));
  }
}

export async function openPdf(content: Buffer): Promise<PDFDocumentProxy> {
  const { getDocumentProxy } = await import('unpdf');
  try {
    return await getDocumentProxy(new Uint8Array(content), {
      BinaryDataFactory: CharacterMaps,
      cMapPacked: true,
      useWorkerFetch: false,
      maxImageSize: MAX_PIXELS,
      verbosity: 0,
    });
  } catch (error) {
    throw error instanceof Error && error.name === 'PasswordException'
      ? new Unreadable(refusals.encrypted)
      : error;
  }
}
