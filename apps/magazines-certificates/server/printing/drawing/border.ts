import { GOLD, PAGE } from './page';
import type { Pdf } from './page';

const MARGIN = 26;
const BAND = 18;
const WAVE = 24;
const STRANDS = 4;

const point = (x: number, y: number): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

function rectangle(inset: number, weight: number): string {
  return `${weight} w ${point(inset, inset)} ${point(PAGE.width - 2 * inset, PAGE.height - 2 * inset)} re S`;
}

/** A line through `steps` + 1 points, as `at` goes from 0 to 1. */
function curve(steps: number, at: (part: number) => string): string {
  return `${Array.from({ length: steps + 1 }, (_, step) => `${at(step / steps)} ${step ? 'l' : 'm'}`).join(' ')} S`;
}

function braid(side: number, place: (along: number, across: number) => string): string[] {
  const length = side - 2 * (MARGIN + BAND);
  const waves = Math.round(length / WAVE);
  return Array.from({ length: STRANDS }, (_, strand) =>
    curve(waves * 16, (part) =>
      place(
        MARGIN + BAND + part * length,
        (BAND / 2 - 2) * Math.sin(2 * Math.PI * (part * waves + strand / STRANDS)),
      ),
    ),
  );
}

function rosette(x: number, y: number): string {
  return curve(128, (part) => {
    const angle = 2 * Math.PI * part;
    const radius = (BAND / 2 - 1) * Math.cos(4 * angle);
    return point(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  });
}

function strokes(): string[] {
  const middle = MARGIN + BAND / 2;
  const [xs, ys] = [
    [middle, PAGE.width - middle],
    [middle, PAGE.height - middle],
  ];
  return [
    rectangle(MARGIN, 1.6),
    rectangle(MARGIN + BAND, 0.8),
    rectangle(MARGIN + BAND + 4, 0.4),
    ...ys.flatMap((y) => braid(PAGE.width, (along, across) => point(along, y + across))),
    ...xs.flatMap((x) => braid(PAGE.height, (along, across) => point(x + across, along))),
    ...xs.flatMap((x) => ys.map((y) => rosette(x, y))),
  ];
}

/** Draws the border of a scheme that has no background. It is stored once, and each page refers to it. */
export function borderOf(pdf: Pdf): () => void {
  let form: PDFKit.PDFKitReference | undefined;
  return () => {
    if (!form) {
      form = pdf.ref({
        Type: 'XObject',
        Subtype: 'Form',
        BBox: [0, 0, PAGE.width, PAGE.height],
        Resources: {},
      });
      form.end(strokes().join('\n'));
    }
    (pdf.page.xobjects as Record<string, object>).Border = form;
    pdf.save().strokeColor(GOLD).addContent('/Border Do').restore();
  };
}
