import { readField } from '@qmc/contract';
import type { FieldOfType } from '@qmc/contract';
import { foldForSearch, Refusal } from '@qmc/server-kit';
import type { Catalog } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { fieldOf, isSecretKeyword, sensitiveFields } from '../../contract';
import type { RecordType } from '../../contract';
import { recordTypeOf } from './record-types';
import { anyOf, contains, containsText } from './text-match';
import type { Condition } from './text-match';

const MAX_WORDS = 10;

/** From a table's side index, if it has one: the few rows that may hold a word, or that there are many. */
export type Narrowing = (table: string, word: string) => Condition | 'many' | undefined;

type Reference = [name: string, field: FieldOfType<'reference'>];

export function searchableReferences({ fields }: RecordType): Reference[] {
  return Object.entries(fields).filter(
    (entry): entry is Reference => entry[1].type === 'reference' && entry[1].searchable === true,
  );
}

/** 0 for a record with a field or spelling that starts with the keyword, and 1 for the others. */
export function rankOf(keyword: string): Expression<number> {
  const lines = sql`${'\n'} || ${sql.ref('searchText')}`;
  return sql`case when ${contains(lines, `\n${foldForSearch(keyword.trim())}`)} then 0 else 1 end`;
}

/** Each is a further pass over every row, so none is kept that a longer one holds. */
export function wordsOf(keyword: string): string[] {
  const typed = [...new Set(keyword.split(/\s+/).filter(Boolean))];
  const words = typed.filter((word) => !typed.some((other) => other !== word && other.includes(word)));
  if (words.length > MAX_WORDS) throw new Refusal(422, `关键词最多 ${MAX_WORDS} 个，请删去几个再搜索`);
  return words;
}

function narrowed(condition: Condition, few: ReturnType<Narrowing>): Condition {
  return typeof few === 'object' ? sql`(${few} and ${condition})` : condition;
}

function inSearchText(word: string): Condition {
  return contains(sql.ref('searchText'), foldForSearch(word));
}

function inReferredTitle(
  catalog: Catalog,
  type: RecordType,
  [name, { to, directory }]: Reference,
  word: string,
  narrowing: Narrowing,
): Condition {
  const target = recordTypeOf(catalog, to);
  const title = directory ?? target.title;
  // Letters may be pinyin. The index of a directory's type may hold more than the directory shows.
  const named = !directory && /^[a-z]+$/i.test(word) ? inSearchText(word) : containsText(title, word);
  const few = fieldOf(target, title).searchable ? narrowing(to, word) : undefined;
  const referred = sql`from ${sql.table(to)} as referred where ${narrowed(named, few)}`;
  const id = sql.ref(`${type.name}.${name}`);
  // Gathering most of a large table would cost more than looking at each row's own record.
  return few === 'many'
    ? sql`exists (select 1 ${referred} and referred.id = ${id})`
    : sql`${sql.ref(name)} in (select id ${referred})`;
}

/** The sensitive fields that a keyword could be the whole value of. */
export function wholeValues(type: RecordType, keyword: string): Condition[] {
  // A field of further numbers takes any text, and would keep every search from using an index.
  const further = Object.values(type.fields).map((field) => field.type === 'mobile' && field.further);
  return sensitiveFields(type).flatMap((name) => {
    if (further.includes(name) && !isSecretKeyword(type, keyword) && !/^[\d\s+()-]{7,}$/.test(keyword))
      return [];
    const { value } = readField(fieldOf(type, name), keyword);
    return value ? [sql<SqlBool>`${sql.ref(name)} = ${value}`] : [];
  });
}

/**
 * Each word must be in the search text, or in the title of a record that a searchable field refers to, unless the
 * whole keyword is a sensitive field's whole value.
 */
export function keywordConditions(
  catalog: Catalog,
  type: RecordType,
  keyword: string,
  narrowing: Narrowing = () => undefined,
): Condition[] {
  const held = wordsOf(keyword).map((word) =>
    anyOf([
      narrowed(inSearchText(word), narrowing(type.name, word)),
      ...searchableReferences(type).map((each) => inReferredTitle(catalog, type, each, word, narrowing)),
    ]),
  );
  if (held.length === 0) return [];
  return [anyOf([sql`(${sql.join(held, sql` and `)})`, ...wholeValues(type, keyword)])];
}
