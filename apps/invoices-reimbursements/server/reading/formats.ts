import { refusals, Unreadable } from './refusals';

/** Each is tried on the first bytes, read as Latin-1. */
const SIGNATURES = {
  zip: /^PK[^ -~]{2}/,
  png: /^\x89PNG/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  bmp: /^BM.{4}\0{4}/s,
  xml: /^(?:\xef\xbb\xbf)*\s*<|^\xff\xfe|^\xfe\xff/,
  // Some mailers and servers put a few lines before it.
  pdf: /%PDF-\d/,
};

export type Format = keyof typeof SIGNATURES;

const OTHER_ARCHIVES = /^(?:Rar!|7z\xbc\xaf)/;
const OTHER_PICTURES = /^(?:RIFF.{4}WEBP|.{4}ftyp(?:hei|mif|avif)|II\*\0|MM\0\*)/s;

function headOf(content: Buffer): string {
  return content.toString('latin1', 0, 1024);
}

export function isZip(content: Buffer): boolean {
  return SIGNATURES.zip.test(headOf(content));
}

export function isXml(content: Buffer): boolean {
  return SIGNATURES.xml.test(headOf(content));
}

export function formatOf(content: Buffer): Format {
  const head = headOf(content);
  if (OTHER_ARCHIVES.test(head)) throw new Unreadable(refusals.otherArchive);
  if (OTHER_PICTURES.test(head)) throw new Unreadable(refusals.otherPicture);
  const format = (Object.keys(SIGNATURES) as Format[]).find((name) => SIGNATURES[name].test(head));
  if (!format) throw new Unreadable(refusals.unknownFormat);
  return format;
}
