import { SaxesParser } from 'saxes';
import { MEGABYTE } from '../../limits';
import { refusals } from '../../refusals';

export type Attributes = Record<string, string | undefined>;

/** Names come without their namespace prefix. */
export interface XmlVisitor {
  open(name: string, attributes: Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
  hasEnough?(): boolean;
}

// A cell holds 32,767 characters. One huge string could overshoot the heap cap and end the whole process.
const MAX_BETWEEN_TAGS = 4 * MEGABYTE;
// The parser keeps every open tag.
const MAX_DEPTH = 100;

function localName(name: string): string {
  return name.length < 3 ? name : name.slice(name.indexOf(':') + 1);
}

export async function scanXml(pieces: AsyncIterable<string>, visitor: XmlVisitor): Promise<void> {
  const parser = new SaxesParser({ xmlns: false, position: false });
  let sinceTag = 0;
  let depth = 0;
  parser.on('opentag', ({ name, attributes }) => {
    sinceTag = 0;
    if (++depth > MAX_DEPTH) throw refusals.damaged();
    visitor.open(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    visitor.close?.(localName(name));
  });
  parser.on('text', (text) => visitor.text?.(text));
  parser.on('cdata', (text) => visitor.text?.(text));
  for await (const piece of pieces) {
    if (sinceTag > MAX_BETWEEN_TAGS) throw refusals.damaged();
    sinceTag += piece.length;
    parser.write(piece);
    if (visitor.hasEnough?.()) return;
  }
  parser.close();
}
