import { foldForSearch } from '@qmc/server-kit';
import escapeHtml from 'escape-html';
import type { HelpSection } from '../../contract/paths';

const MAX_QUERY_LENGTH = 50;
const MOST_HITS = 20;
/** Characters of a section that show before and after a word. */
const AROUND = { before: 30, after: 70 };

/** Keeps each character in its place, so that a word is found at its offset in the text itself. */
function folded(text: string): string {
  return text.replace(/\S/g, (character) => {
    const plain = foldForSearch(character);
    return plain.length === 1 ? plain : character;
  });
}

function excerptOf(text: string, word: string): string {
  const at = folded(text).indexOf(word);
  const [start, end] = at < 0 ? [0, 0] : [at, at + word.length];
  const before = text.slice(Math.max(0, start - AROUND.before), start);
  return [
    start > AROUND.before ? '…' : '',
    escapeHtml(before),
    at < 0 ? '' : `<mark>${escapeHtml(text.slice(start, end))}</mark>`,
    escapeHtml(text.slice(end, end + AROUND.after)),
    text.length > end + AROUND.after ? '…' : '',
  ].join('');
}

function weightOf({ heading, text }: HelpSection, word: string): number {
  const times = (within: string): number => folded(within).split(word).length - 1;
  return 10 * times(heading) + times(text);
}

/** Zero unless it holds every word. Its page's title may stand in for some, but not for all. */
function scoreOf(section: HelpSection, words: readonly string[]): number {
  const weights = words.map((word) => weightOf(section, word));
  const holdsAll = words.every((word, at) => weights[at] || folded(section.page ?? '').includes(word));
  return holdsAll ? weights.reduce((sum, weight) => sum + weight, 0) : 0;
}

/** The search page with the sections that best match `typed`. */
export function withResults(html: string, sections: readonly HelpSection[], typed: string): string {
  const query = typed.trim().slice(0, MAX_QUERY_LENGTH);
  const words = folded(query).split(/\s+/).filter(Boolean);
  const hits = sections
    .map((section) => ({ section, score: scoreOf(section, words) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score);
  const shown = hits.slice(0, MOST_HITS).map(({ section: { address, page, heading, text } }) => {
    const link = `<a href="${address}">${escapeHtml(page ? `${page} › ${heading}` : heading)}</a>`;
    return `<section class="hit"><h2>${link}</h2><p>${excerptOf(text, String(words[0]))}</p></section>`;
  });
  const summary =
    hits.length === 0
      ? '没有找到。请换一个短一些的词，如“红字”；几个词之间用空格隔开。'
      : `找到 ${hits.length} 节${hits.length > MOST_HITS ? `，这里是最相关的 ${MOST_HITS} 节` : ''}。`;
  // By functions, as a `$` means something in a replacement text.
  return html
    .replace('name="q"', (name) => `${name} value="${escapeHtml(query)}"`)
    .replace('<main>', (main) => `${main}<h1>搜索结果</h1><p>${summary}</p>${shown.join('')}`);
}
