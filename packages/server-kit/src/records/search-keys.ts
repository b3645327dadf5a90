import { valueOf } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import { pinyin } from 'pinyin-pro';
import type { Row } from './columns';

/** Folds case and width here, because the two databases' LIKE do not agree on either. */
export function foldForSearch(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** The column that orders a field: a name's own column would sort by code point. */
export function sortColumn(type: RecordType, field: string): string {
  return type.fields[field]?.type === 'name' ? `${field}Sort` : field;
}

function charactersOf(text: string): { pinyin: string; num: number; origin: string; isZh: boolean }[] {
  return pinyin(foldForSearch(text), { type: 'all', toneType: 'none', v: true });
}

/** The ways in which a name can be typed: as it is written, in pinyin, and by its initials. */
export function spellingsOf(name: string): string[] {
  const sounds = charactersOf(name).map((each) => each.pinyin || each.origin);
  return [foldForSearch(name), sounds.join(''), sounds.map((sound) => Array.from(sound)[0]).join('')];
}

/** As a dictionary orders: by sound, then tone, keeping each character's words together. */
function sortKeyOf(name: string): string {
  return charactersOf(name)
    .map((each) => (each.isZh ? `${each.pinyin}${each.num}${each.origin}` : each.origin))
    .join('');
}

/** The derived columns of a row: its keyword index and its names' sort keys. */
export function searchKeys(type: RecordType, values: object): Row {
  const keys: Row = {};
  const searchable: string[] = [];
  for (const [name, field] of Object.entries(type.fields)) {
    const text = valueOf(values, name)?.toString() ?? null;
    const isName = field.type === 'name';
    if (text !== null && field.searchable)
      searchable.push(...(isName ? spellingsOf(text) : [foldForSearch(text)]));
    if (isName && field.sortable) keys[sortColumn(type, name)] = text && sortKeyOf(text);
  }
  // A keyword holds no line break, so it cannot match across two fields.
  return { ...keys, searchText: searchable.join('\n') };
}
