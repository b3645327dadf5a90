// By their first bytes, read as Latin-1. SVG is absent on purpose: it can hold scripts.
const PICTURES = [
  // eslint-disable-next-line no-control-regex -- these bytes are the format's signature
  { mediaType: 'image/png', extension: 'png', starts: /^\x89PNG\r\n\x1a\n.{4}IHDR/s },
  { mediaType: 'image/jpeg', extension: 'jpg', starts: /^\xff\xd8\xff/ },
  { mediaType: 'image/gif', extension: 'gif', starts: /^GIF8[79]a/ },
  { mediaType: 'image/webp', extension: 'webp', starts: /^RIFF.{4}WEBP/s },
];

export interface FileKind {
  mediaType: string;
  extension: string;
}

/** What a picture is by its content, whatever it is called or claims to be. */
export function pictureKindOf(content: Buffer): FileKind | undefined {
  const start = content.toString('latin1', 0, 16);
  return PICTURES.find(({ starts }) => starts.test(start));
}
