import LineBreaker from 'linebreak';

export interface Line {
  text: string;
  width: number;
  endsParagraph: boolean;
}

type Measure = (text: string) => number;

/** What stays together by Unicode's rules: no line starts with ，or ）, none ends with （, and a word is whole. */
function piecesOf(paragraph: string): string[] {
  const breaker = new LineBreaker(paragraph);
  const pieces = [];
  for (let from = 0, next = breaker.nextBreak(); next; from = next.position, next = breaker.nextBreak())
    pieces.push(paragraph.slice(from, next.position));
  return pieces;
}

function wrapParagraph(paragraph: string, room: number, measure: Measure): Line[] {
  const pieces = piecesOf(paragraph).flatMap((piece) =>
    measure(piece.trimEnd()) > room ? Array.from(piece) : piece,
  );
  const texts = [];
  let [text, used] = ['', 0];
  for (const piece of pieces) {
    if (text !== '' && used + measure(piece.trimEnd()) > room) {
      texts.push(text);
      [text, used] = ['', 0];
    }
    text += piece;
    used += measure(piece);
  }
  return [...texts, text].map((each, index) => ({
    text: each.trimEnd(),
    width: measure(each.trimEnd()),
    endsParagraph: index === texts.length,
  }));
}

export function wrap(text: string, room: number, measure: Measure): Line[] {
  return text.split('\n').flatMap((paragraph) => wrapParagraph(paragraph, room, measure));
}

/** As many lines as `wrap` gives, of about one length: a centred name must not end in a lone 司. */
export function wrapEvenly(text: string, room: number, measure: Measure): Line[] {
  const lines = wrap(text, room, measure);
  if (lines.length === 1) return lines;
  for (let narrow = measure(text) / lines.length; narrow < room; narrow += room / 40) {
    const even = wrap(text, narrow, measure);
    if (even.length === lines.length) return even;
  }
  return lines;
}
