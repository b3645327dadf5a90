/* eslint-disable no-control-regex -- these bytes are the formats' signatures */

export interface FileKind {
  mediaType: string;
  extension: string;
}

/** A file's kind is told by this many of its first bytes. */
export const TELLING_BYTES = 1024;

// By their first bytes, read as Latin-1. SVG is absent on purpose: it can hold scripts.
const PICTURES = [
  { mediaType: 'image/png', extension: 'png', starts: /^\x89PNG\r\n\x1a\n.{4}IHDR/s },
  { mediaType: 'image/jpeg', extension: 'jpg', starts: /^\xff\xd8\xff/ },
  { mediaType: 'image/gif', extension: 'gif', starts: /^GIF8[79]a/ },
  { mediaType: 'image/webp', extension: 'webp', starts: /^RIFF.{4}WEBP/s },
];
const PICTURE_NAME = /^(png|jpe?g|jfif|gif|webp)$/;

const ZIP = /^PK\x03\x04/;
// Office and WPS open either of their containers under any of their extensions, and encrypt into the older.
const OFFICE = /^(PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf)/;
const DOCUMENTS: [extensions: string, starts: RegExp][] = [
  ['pdf', /%PDF-/],
  ['ofd zip', ZIP],
  ['doc docx xls xlsx ppt pptx wps et dps', OFFICE],
  ['rar', /^Rar!\x1a\x07/],
  ['7z', /^7z\xbc\xaf\x27\x1c/],
  ['tif tiff', /^(II\*\0|MM\0\*)/],
  ['txt csv', /^(\xff\xfe|\xfe\xff|(?!(\xef\xbb\xbf)?\s*<)[^\0]*$)/],
];

export const ATTACHMENT_KINDS = '图片、PDF、OFD、Word、Excel、PowerPoint、WPS、文本或压缩包';

/** What a picture is by its content, whatever it is called or claims to be. */
export function pictureKindOf(content: Buffer): FileKind | undefined {
  const start = content.toString('latin1', 0, 16);
  return PICTURES.find(({ starts }) => starts.test(start));
}

/** The kind of a file whose content is what its name says. Only a picture is ever shown in a page. */
export function attachmentKindOf(fileName: string, content: Buffer): FileKind | 'unknown' | 'false' {
  const extension = /\.(\w+)$/.exec(fileName.toLowerCase())?.[1] ?? '';
  if (PICTURE_NAME.test(extension)) return pictureKindOf(content) ?? 'false';
  const starts = DOCUMENTS.find(([extensions]) => extensions.split(' ').includes(extension))?.[1];
  if (!starts) return 'unknown';
  const mediaType = extension === 'pdf' ? 'application/pdf' : 'application/octet-stream';
  return starts.test(content.toString('latin1', 0, TELLING_BYTES)) ? { mediaType, extension } : 'false';
}
