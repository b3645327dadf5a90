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

/** The derived columns of a row: its keyword index and its names' sort keys. */
export function searchKeys(type: RecordType, values: object): Row {
  const keys: Row = {};
  const searchable: string[] = [];
  for (const [name, field] of Object.entries(type.fields)) {
    const value = valueOf(values, name);
    const text = value === null ? null : foldForSearch(String(value));
    if (text !== null && field.searchable) searchable.push(text);
    if (field.type !== 'name') continue;

    const characters = pinyin(text ?? '', { type: 'all', toneType: 'none', v: true });
    const sounds = characters.map((each) => each.pinyin || each.origin);
    if (text !== null && field.searchable)
      searchable.push(sounds.join(''), sounds.map((sound) => sound[0]).join(''));
    if (field.sortable) {
      // As a dictionary does: by sound, then tone, keeping each character's words together.
      const ordered = characters.map((each) =>
        each.isZh ? `${each.pinyin}${each.num}${each.origin}` : each.origin,
      );
      keys[sortColumn(type, name)] = text && ordered.join('');
    }
  }
  // A keyword holds no line break, so it cannot match across two fields.
  return { ...keys, searchText: searchable.join('\n') };
}
