export interface RtfPicture {
  type: 'image/png' | 'image/jpeg';
  bytes: Uint8Array<ArrayBuffer>;
}

// A control word with its number and its closing space, an escaped character, a brace, or a run of text.
const TOKEN = /\\[a-z]+-?\d* ?|\\[^]|[{}]|[^\\{}]+/gi;
const TYPES: Partial<Record<string, RtfPicture['type']>> = {
  '\\pngblip': 'image/png',
  '\\jpegblip': 'image/jpeg',
};
// Word repeats each picture for older readers.
const REPEATS = ['\\nonshppict', '\\shprslt'];

function bytesOf(hex: string): Uint8Array<ArrayBuffer> {
  const digits = hex.replace(/\s/g, '');
  return Uint8Array.from({ length: digits.length >> 1 }, (_each, at) =>
    parseInt(digits.slice(at * 2, at * 2 + 2), 16),
  );
}

/**
 * The pictures of an RTF text in their order, with undefined for one that browsers cannot show. Word's and WPS's
 * HTML names only local files, which a page may not read; their RTF, beside it on the clipboard, has the bytes.
 */
export function rtfPictures(rtf: string): (RtfPicture | undefined)[] {
  const pictures: (RtfPicture | undefined)[] = [];
  let depth = 0;
  let repeatDepth = Infinity;
  let open: { depth: number; type?: RtfPicture['type']; hex: string } | undefined;
  for (const [token] of rtf.matchAll(TOKEN)) {
    const word = token.trimEnd();
    if (token === '{') depth += 1;
    else if (token === '}') {
      if (open?.depth === depth) {
        pictures.push(open.type && { type: open.type, bytes: bytesOf(open.hex) });
        open = undefined;
      }
      if (repeatDepth === depth) repeatDepth = Infinity;
      depth -= 1;
    } else if (depth >= repeatDepth) continue;
    else if (REPEATS.includes(word)) repeatDepth = depth;
    else if (word === '\\pict') open = { depth, hex: '' };
    else if (open?.depth !== depth) continue;
    else if (token.startsWith('\\')) open.type ??= TYPES[word];
    else open.hex += token;
  }
  return pictures;
}
