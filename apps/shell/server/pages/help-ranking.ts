import { foldForSearch } from '@qmc/server-kit';
import type { HelpSection } from '../../contract/paths';

const QUESTION_WORDS = /怎么(?:办(?!理)|样)?|怎样|如何|为?什么|在?哪[里儿]?|请问|不了|[了吗呢的]/g;
/** A lone letter or digit is part of the Chinese word beside it, as in A级. */
const CHINESE = /(?:\p{Script=Han}|\b[a-z\d]\b)+/gu;
const WEIGHT = { page: 2, heading: 4 };
/** BM25's k1 and b. */
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.4;
/** Of the best score. A section below it that also lacks a term has only some common part of the question. */
const LEAST_SHARE = 0.5;

/** Keeps each character in its place, so that a term is found at its offset in the text itself. */
export function folded(text: string): string {
  return text.replace(/\S/g, (character) => {
    const plain = foldForSearch(character);
    return plain.length === 1 ? plain : character;
  });
}

function pairsIn(run: string): string[] {
  const characters = Array.from(run);
  return characters.length === 1 ? [run] : characters.slice(1).map((each, at) => `${characters[at]}${each}`);
}

/** Chinese has no spaces, and its words no certain ends, so each two neighbouring characters are a term. */
export function termsOf(query: string): string[] {
  // A very common misspelling.
  const plain = folded(query).replaceAll('登陆', '登录').replace(QUESTION_WORDS, ' ');
  const terms = [...(plain.match(CHINESE) ?? []).flatMap(pairsIn), ...(plain.match(/[a-z\d]{2,}/g) ?? [])];
  // Beside a longer term, one character is what a question word left over, as 我 of 我的.
  const longer = terms.filter((term) => term.length > 1);
  return [...new Set(longer.length > 0 ? longer : terms)];
}

/** The sections that answer these terms, the best first, by BM25. A page's title counts for each of its sections. */
export function ranked(sections: readonly HelpSection[], terms: readonly string[]): HelpSection[] {
  const scored = sections.map((section) => {
    const { page = '', heading, text } = section;
    const all = folded(`${page} `.repeat(WEIGHT.page) + `${heading} `.repeat(WEIGHT.heading) + text);
    return { section, all, score: 0 };
  });
  const meanLength = scored.reduce((sum, { all }) => sum + all.length, 0) / scored.length;
  for (const term of terms) {
    const holders = scored.filter(({ all }) => all.includes(term));
    const rarity = Math.log((scored.length + 1) / (holders.length + 0.5));
    for (const each of holders) {
      const times = each.all.split(term).length - 1;
      const lengthFactor = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * each.all.length) / meanLength;
      each.score += (rarity * times) / (times + SATURATION * lengthFactor);
    }
  }
  const best = Math.max(...scored.map(({ score }) => score));
  return scored
    .filter(({ score }) => score > 0)
    .filter(({ score, all }) => score >= LEAST_SHARE * best || terms.every((term) => all.includes(term)))
    .sort((one, other) => other.score - one.score)
    .map(({ section }) => section);
}
