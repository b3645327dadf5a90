import escapeHtml from 'escape-html';
import type { HelpSection } from '../../contract/paths';

const MAX_QUERY_LENGTH = 50;
const MOST_HITS = 20;
/** Characters of a section that show before and after a word. */
const AROUND = { before: 30, after: 70 };

function excerptOf(text: string, word: string): string {
  const at = text.toLowerCase().indexOf(word);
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

function weightOf({ title, text }: HelpSection, word: string): number {
  const times = (within: string): number => within.toLowerCase().split(word).length - 1;
  return 10 * times(title) + times(text);
}

/** The search page with the sections that hold every word of `typed`: first those whose title does. */
export function withResults(page: string, sections: readonly HelpSection[], typed: string): string {
  const query = typed.trim().slice(0, MAX_QUERY_LENGTH);
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const hits = sections
    .map((section) => ({ section, weights: words.map((word) => weightOf(section, word)) }))
    .filter(({ weights }) => weights.length > 0 && !weights.includes(0))
    .sort((one, other) => Math.min(...other.weights) - Math.min(...one.weights));
  const shown = hits.slice(0, MOST_HITS).map(({ section: { address, title, text } }) => {
    const link = `<a href="${address}">${escapeHtml(title)}</a>`;
    return `<section class="hit"><h2>${link}</h2><p>${excerptOf(text, String(words[0]))}</p></section>`;
  });
  const summary =
    hits.length === 0
      ? '没有找到。请换一个短一些的词，如“红字”；几个词之间用空格隔开。'
      : `找到 ${hits.length} 节${hits.length > MOST_HITS ? `，这里是最相关的 ${MOST_HITS} 节` : ''}。`;
  // By functions, as a `$` means something in a replacement text.
  return page
    .replace('name="q"', (name) => `${name} value="${escapeHtml(query)}"`)
    .replace('<main>', (main) => `${main}<h1>搜索结果</h1><p>${summary}</p>${shown.join('')}`);
}
