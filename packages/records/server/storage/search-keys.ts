import { foldForSearch, namedCache } from '@qmc/server-kit';
import { pinyin } from 'pinyin-pro';
import { valueOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from './columns';

/** The column that orders a field: a name's own column would sort by code point. */
export function sortColumn(type: RecordType, field: string): string {
  return type.fields[field]?.type === 'name' ? `${field}Sort` : field;
}

type Character = { pinyin: string; num: number; origin: string; isZh: boolean };

// By character and reading. Choosing the reading is quick, and taking it apart is not.
const described = namedCache<Character>({
  name: 'character-readings',
  label: '汉字的读音',
  maxEntries: 50_000,
});

const PERSON = /^\p{sc=Han}{2,4}$/u;

/** With `asPerson`, a name that may be a person's starts with a surname: 曾 is then zeng, and not ceng. */
function charactersOf(name: string, asPerson = false): Character[] {
  const text = foldForSearch(name);
  const surname = asPerson && PERSON.test(text) ? 'head' : 'off';
  const origins = Array.from(text);
  const keys = pinyin(text, { type: 'array', surname }).map(
    (reading, index) => `${origins[index] ?? ''}${reading}`,
  );
  const known = keys.flatMap((key) => described.get(key) ?? []);
  if (known.length === origins.length) return known;
  const characters = pinyin(text, { type: 'all', toneType: 'none', v: true, surname });
  if (characters.length === origins.length)
    characters.forEach((each, index) => described.set(keys[index] ?? '', each));
  return characters;
}

/** Nobody types a name's brackets or dots among its initials. */
function spell(characters: readonly Character[]): string[] {
  const sounds = characters.flatMap((each) => (each.pinyin || each.origin).match(/^[\p{L}\p{N}]+/u) ?? []);
  return [sounds.join(''), sounds.map((sound) => Array.from(sound)[0]).join('')];
}

/** The ways in which a name can be typed: as it is written, in pinyin, and by its initials. */
export function spellingsOf(name: string, characters = charactersOf(name)): string[] {
  const others = PERSON.test(name)
    ? [true, false].flatMap((asPerson) => spell(charactersOf(name, asPerson)))
    : [];
  return [...new Set([foldForSearch(name), ...spell(characters), ...others])];
}

/** As a dictionary orders: by sound, then tone, keeping each character's words together. */
function sortKeyOf(characters: readonly Character[]): string {
  return characters
    .map((each) => (each.isZh ? `${each.pinyin}${each.num}${each.origin}` : each.origin))
    .join('');
}

/** The derived columns of a row: its keyword index and its names' sort keys. */
export function searchKeys(type: RecordType, values: object): Row {
  const keys: Row = {};
  const searchable: string[] = [];
  for (const [name, field] of Object.entries(type.fields)) {
    if (field.type === 'reference' || !(field.searchable ?? field.sortable)) continue;
    const text = valueOf(values, name)?.toString() ?? null;
    const characters = field.type === 'name' && text !== null ? charactersOf(text, field.person) : undefined;
    if (text !== null && field.searchable)
      searchable.push(...(characters ? spellingsOf(text, characters) : [foldForSearch(text)]));
    if (field.type === 'name' && field.sortable)
      keys[sortColumn(type, name)] = characters ? sortKeyOf(characters) : null;
  }
  // A keyword holds no line break, so it cannot match across two fields.
  return { ...keys, searchText: searchable.join('\n') };
}
