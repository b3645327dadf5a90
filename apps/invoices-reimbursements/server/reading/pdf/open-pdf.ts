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

/** Node 20 lacks this. Without it, PDF.js silently drops every picture that follows a page's first text. */
function transferToFixedLength(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
  const copy = new Uint8Array(length);
  copy.set(new Uint8Array(this).subarray(0, length));
  return copy.buffer;
}

export async function openPdf(content: Buffer): Promise<PDFDocumentProxy> {
  if (!('transferToFixedLength' in ArrayBuffer.prototype))
    Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', { value: transferToFixedLength });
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
