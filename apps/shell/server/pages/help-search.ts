import escapeHtml from 'escape-html';
import type { HelpSection } from '../../contract/paths';
import { folded, ranked, termsOf } from './help-ranking';

const MAX_QUERY_LENGTH = 50;
const MOST_HITS = 20;
/** Characters of a section that show before and after a term. */
const AROUND = { before: 30, after: 70 };

/** The text as HTML. Terms that overlap or touch get one mark. */
function marked(text: string, terms: readonly string[]): string {
  const plain = folded(text);
  const isInTerm = (at: number): boolean =>
    at >= 0 &&
    terms.some((term) => plain.slice(Math.max(0, at - term.length + 1), at + term.length).includes(term));
  return text.replace(/./gs, (character, at: number) => {
    if (!isInTerm(at)) return escapeHtml(character);
    return `${isInTerm(at - 1) ? '' : '<mark>'}${character}${isInTerm(at + 1) ? '' : '</mark>'}`;
  });
}

/** The stretch that shows the most terms. */
function excerptOf(text: string, terms: readonly string[]): string {
  const plain = folded(text);
  const stretches = terms
    .flatMap((term) => [...plain.matchAll(new RegExp(term, 'g'))])
    .map(({ index }) => [Math.max(0, index - AROUND.before), index + AROUND.after] as const);
  const termsIn = (stretch: readonly [number, number]): number =>
    terms.filter((term) => plain.slice(...stretch).includes(term)).length;
  const [[start, end] = [0, AROUND.after]] = stretches.sort(
    (one, other) => termsIn(other) - termsIn(one) || one[0] - other[0],
  );
  return `${start > 0 ? '…' : ''}${marked(text.slice(start, end), terms)}${end < text.length ? '…' : ''}`;
}

/** The search page, which is the guide's empty frame, around `content`. */
export function withContent(html: string, content: string): string {
  // By a function, as a `$` means something in a replacement text.
  return html.replace('<main>', (main) => main + content);
}

/** The search page with the sections that best match `typed`. */
export function withResults(html: string, sections: readonly HelpSection[], typed: string): string {
  const query = typed.trim().slice(0, MAX_QUERY_LENGTH);
  const terms = termsOf(query);
  const hits = ranked(sections, terms);
  const shown = hits.slice(0, MOST_HITS).map(({ address, page, heading, text }) => {
    const link = `<a href="${address}">${escapeHtml(page ? `${page} › ${heading}` : heading)}</a>`;
    return `<section class="hit"><h2>${link}</h2><p>${excerptOf(text, terms)}</p></section>`;
  });
  const summary =
    hits.length === 0
      ? '没有找到。请写下要办的事，如“打印证书”，或换一种说法。'
      : `找到 ${hits.length} 节${hits.length > MOST_HITS ? `，这里是最相关的 ${MOST_HITS} 节` : ''}。`;
  const filled = html.replace('name="q"', (name) => `${name} value="${escapeHtml(query)}"`);
  return withContent(filled, `<h1>搜索结果</h1><p>${summary}</p>${shown.join('')}`);
}
