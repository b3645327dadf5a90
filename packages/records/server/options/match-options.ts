import { foldForSearch, namedCache } from '@qmc/server-kit';
import type { Option } from '../../contract';
import { spellingsOf } from '../storage/search-keys';

export const OPTIONS_SHOWN = 50;

// Spelling out every region takes too long to do for each keystroke.
const spellings = namedCache<string>({
  name: 'option-spellings',
  label: '下拉选项的拼音',
  maxEntries: 20_000,
});

function isFound({ label, detail }: Option, words: readonly string[]): boolean {
  if (words.length === 0) return true;
  const spelled = spellings.remember(label, () => spellingsOf(label).join('\n'));
  return words.every((word) => `${spelled}\n${detail ?? ''}`.includes(word));
}

/** The options of given values, or else the first that hold each word: as written, in pinyin or by initials. */
export function matchOptions(
  options: readonly Option[],
  { keyword = '', values }: { keyword?: string; values?: readonly string[] },
): Option[] {
  if (values) return options.filter(({ value }) => values.includes(value));
  const words = foldForSearch(keyword).split(/\s+/).filter(Boolean);
  return options.filter((option) => isFound(option, words)).slice(0, OPTIONS_SHOWN);
}
