import { isUtf8 } from 'node:buffer';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { MAX_UNPACKED_BYTES, MAX_ZIP_ENTRIES } from './limits';
import { refusals, Unreadable } from './refusals';

export interface ArchivedFile {
  /** With forward slashes, and none at the start. It is only ever a name: nothing is written to disk. */
  path: string;
  size: number;
  read(): Promise<Buffer>;
}

export interface Archive {
  /** OFD and office documents are zips too. */
  kind: 'ofd' | 'office' | 'zip';
  files: ArchivedFile[];
  unpackedBytes: number;
  /** Whatever the case of its letters. */
  find(path: string): ArchivedFile | undefined;
}

/** Windows writes names in GBK, and macOS in UTF-8 without saying so. */
function pathOf(entry: Entry): string {
  const bytes = entry.fileName as unknown as Buffer;
  const path = new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'gb18030').decode(bytes);
  return path.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');
}

async function contentOf(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Unreadable(refusals.encrypted);
  const content = await buffer(await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry));
  if (crc32(content) !== entry.crc32) throw new Unreadable(refusals.damaged);
  return content;
}

export async function openArchive(content: Buffer): Promise<Archive> {
  // With `validateEntrySizes`, a file fails as soon as it inflates past its declared size.
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(content, {
    validateEntrySizes: true,
    decodeStrings: false,
    lazyEntries: true,
  });
  if (zip.entryCount > MAX_ZIP_ENTRIES) throw new Unreadable(refusals.tooManyFiles);
  const files: ArchivedFile[] = [];
  await new Promise((resolve, reject) => {
    zip.on('error', reject).on('end', resolve);
    zip.on('entry', (entry: Entry) => {
      const path = pathOf(entry);
      if (/[^/]$/.test(path))
        files.push({ path, size: entry.uncompressedSize, read: () => contentOf(zip, entry) });
      zip.readEntry();
    });
    zip.readEntry();
  });
  const unpackedBytes = files.reduce((sum, { size }) => sum + size, 0);
  if (unpackedBytes > MAX_UNPACKED_BYTES) throw new Unreadable(refusals.unpacksTooLarge);

  const byPath = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const isOffice = byPath.has('[content_types].xml') || byPath.has('mimetype');
  return {
    kind: byPath.has('ofd.xml') ? 'ofd' : isOffice ? 'office' : 'zip',
    files,
    unpackedBytes,
    find: (path) => byPath.get(path.toLowerCase()),
  };
}
