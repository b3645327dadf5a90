import { MAX_PAGES } from '../limits';
import { usualWidth, withoutSpaces, type Glyph } from '../page/glyphs';
import { refusals, Unreadable } from '../refusals';
import { findAll, type XmlElement } from '../xml/tree';
import type { Part } from './parts';

export interface TextObject {
  id: string | undefined;
  text: string;
  glyphs: Glyph[];
}

export interface OfdPage {
  id: string | undefined;
  /** The page's own first, then its templates'. */
  objects: TextObject[];
}

function numbersIn(text = ''): number[] {
  return text.split(/\s+/).filter(Boolean).map(Number);
}

/** `g 3 1.5` stands for three steps of 1.5. */
function stepsIn(text = '', count: number): number[] {
  const steps: number[] = [];
  for (const [, times = '1', step] of text.matchAll(/(?:g\s+(\d+)\s+)?(\S+)/g)) {
    for (let left = Number(times); left > 0 && steps.length < count; left--) steps.push(Number(step));
  }
  return steps;
}

function glyphsOf(object: XmlElement, code: XmlElement): Glyph[] {
  const [left = 0, top = 0] = numbersIn(object.attributes.Boundary);
  const [scaleX = 1, turn = 0, , scaleY = 1, shiftX = 0, shiftY = 0] = numbersIn(object.attributes.CTM);
  if (turn !== 0) return [];
  const size = Number(object.attributes.Size);
  const chars = Array.from(code.text);
  const across = stepsIn(code.attributes.DeltaX, chars.length);
  const down = stepsIn(code.attributes.DeltaY, chars.length);
  let x = Number(code.attributes.X ?? 0);
  let y = Number(code.attributes.Y ?? 0);
  return withoutSpaces(
    chars.map((char, index) => {
      const width = usualWidth(char) * size;
      const start = left + shiftX + x * scaleX;
      const glyph = {
        char,
        left: start,
        right: start + width * scaleX,
        y: top + shiftY + y * scaleY,
        size: size * scaleY,
      };
      x += across[index] ?? (down[index] ? 0 : width);
      y += down[index] ?? 0;
      return glyph;
    }),
  );
}

function objectsOf({ xml }: Part): TextObject[] {
  return findAll(xml, 'TextObject').map((object) => {
    const codes = findAll(object, 'TextCode');
    return {
      id: object.attributes.ID,
      text: codes.map(({ text }) => text).join(''),
      glyphs: codes.flatMap((code) => glyphsOf(object, code)),
    };
  });
}

export async function pagesOf(document: Part): Promise<OfdPage[]> {
  const listed = findAll(document.xml, 'Page');
  if (listed.length > MAX_PAGES) throw new Unreadable(refusals.tooManyPages);
  const templates = findAll(document.xml, 'TemplatePage').map(({ attributes }) => attributes);
  const pages: OfdPage[] = [];
  for (const { attributes } of listed) {
    const page = await document.open(attributes.BaseLoc ?? '');
    const parts = [page];
    for (const used of findAll(page.xml, 'Template')) {
      const location = templates.find(({ ID }) => ID === used.attributes.TemplateID)?.BaseLoc;
      if (location) parts.push(await document.open(location));
    }
    pages.push({ id: attributes.ID, objects: parts.flatMap(objectsOf) });
  }
  return pages;
}
