import { endOfDay, holdsMany, parseFen, readField, startOfDay } from '@qmc/contract';
import type { Field, Filter, ListQuery } from '@qmc/contract';
import { foldForSearch, Refusal } from '@qmc/server-kit';
import type { Catalog } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { fieldOf, sensitiveFields } from '../../contract';
import type { RecordType } from '../../contract';
import { computedFilterOf } from './computed-filters';
import { statusToday } from './lapse';
import { recordTypeOf } from './record-types';
import { regionPrefix } from './regions';
import { parentFields } from './trees';

const MAX_WORDS = 10;

type Condition = Expression<SqlBool>;

function escaped(text: string): string {
  return text.replace(/[!%_]/g, '!$&');
}

function contains(column: Expression<unknown>, text: string): Condition {
  return sql`${column} like ${`%${escaped(text)}%`} escape '!'`;
}

/** 0 for a record with a field or spelling that starts with the keyword, and 1 for the others. */
export function rankOf(keyword: string): Expression<number> {
  const lines = sql`${'\n'} || ${sql.ref('searchText')}`;
  return sql`case when ${contains(lines, `\n${foldForSearch(keyword.trim())}`)} then 0 else 1 end`;
}

function anyOf(conditions: Condition[]): Condition {
  return sql`(${sql.join(conditions, sql` or `)})`;
}

function within(type: RecordType, name: string, { from, to }: { from?: string; to?: string }): Condition[] {
  const bound = (text: string, ofDay: (date: string) => string): unknown => {
    if (name === 'createdAt') return ofDay(text);
    const kind = fieldOf(type, name).type;
    return kind === 'money' ? parseFen(text) : kind === 'integer' ? Number(text) : text;
  };
  return [
    ...(from ? [sql<SqlBool>`${sql.ref(name)} >= ${bound(from, startOfDay)}`] : []),
    ...(to ? [sql<SqlBool>`${sql.ref(name)} <= ${bound(to, endOfDay)}`] : []),
  ];
}

/** True where a coded field holds this value, alone or among others. */
export function refersTo(name: string, field: Field, id: string): Condition {
  if (!holdsMany(field)) return sql`${sql.ref(name)} = ${id}`;
  return contains(sql`',' || ${sql.ref(name)} || ','`, `,${id},`);
}

/** A node of a tree includes those below it. */
function refersBelow(name: string, tree: RecordType, parent: string, ids: string[]): Condition {
  const table = sql.table(tree.name);
  return sql`${sql.ref(name)} in (with recursive below (id) as (select id from ${table} where ${among(sql`id`, ids)}
    union select node.id from ${table} as node join below on ${sql.ref(`node.${parent}`)} = below.id)
    select id from below)`;
}

function among(value: Expression<unknown>, texts: string[]): Condition {
  return sql`${value} in (${sql.join(texts)})`;
}

/** A province includes its cities and counties. */
function inRegions(column: Expression<unknown>, codes: string[]): Condition {
  const prefixes = codes.map(regionPrefix);
  return anyOf(
    [...new Set(prefixes.map(({ length }) => length))].map((length) =>
      among(
        sql`substr(${column}, 1, ${sql.lit(length)})`,
        prefixes.filter((prefix) => prefix.length === length),
      ),
    ),
  );
}

/** One condition for all the texts where there is one, as a row must not cost more for each further text. */
function equalsAny(catalog: Catalog, type: RecordType, name: string, texts: string[]): Condition {
  const field = fieldOf(type, name);
  const column = sql.ref(name);
  if (field.type === 'status' && field.lapses) return among(statusToday(type), texts);
  if (holdsMany(field)) return anyOf(texts.map((text) => refersTo(name, field, text)));
  if (field.type === 'reference') {
    const target = recordTypeOf(catalog, field.to);
    const [parent] = parentFields(target);
    return parent ? refersBelow(name, target, parent, texts) : among(column, texts);
  }
  if (field.type === 'region') return inRegions(column, texts);
  if (field.type === 'link') return anyOf(texts.map((text) => containsText(name, text)));
  const cleaned = texts.map((text) => String(readField(field, text).value ?? text));
  if ((field.type === 'text' || field.type === 'name') && !field.sensitive)
    return anyOf(cleaned.map((text) => containsText(name, text)));
  return among(column, cleaned);
}

function matches(catalog: Catalog, type: RecordType, name: string, filter: Filter): Condition[] {
  if (typeof filter === 'object' && !Array.isArray(filter)) {
    const computed = computedFilterOf(catalog, type, name);
    if ('blank' in filter) return [computed ? sql`not ${computed.where({})}` : sql`${sql.ref(name)} is null`];
    if (!computed) return within(type, name, filter);
    // A script may send an open end as null.
    const range = Object.fromEntries(Object.entries(filter).filter(([, bound]) => bound));
    return Object.keys(range).length > 0 ? [computed.where(range)] : [];
  }
  const texts = [filter].flat().flatMap((text) => text.trim() || []);
  return texts.length > 0 ? [equalsAny(catalog, type, name, [...new Set(texts)])] : [];
}

function containsText(name: string, text: string): Condition {
  // SQLite's lower() folds ASCII only, so other letters are also tried as typed.
  return anyOf([contains(sql`lower(${sql.ref(name)})`, text.toLowerCase()), contains(sql.ref(name), text)]);
}

/** In the keyword index, or in the title of a record that a searchable field refers to. */
function holdsWord(catalog: Catalog, type: RecordType, word: string): Condition {
  const referred = Object.entries(type.fields).flatMap(([name, field]) => {
    if (field.type !== 'reference' || !field.searchable) return [];
    // Letters may be pinyin. The index of a directory's type may hold more than the directory shows.
    const named =
      !field.directory && /^[a-z]+$/i.test(word)
        ? contains(sql.ref('searchText'), foldForSearch(word))
        : containsText(field.directory ?? recordTypeOf(catalog, field.to).title, word);
    return [sql<SqlBool>`${sql.ref(name)} in (select id from ${sql.table(field.to)} where ${named})`];
  });
  return anyOf([contains(sql.ref('searchText'), foldForSearch(word)), ...referred]);
}

/** Each is a further pass over every row, so none is kept that a longer one holds. */
function wordsOf(keyword: string): string[] {
  const typed = [...new Set(keyword.split(/\s+/).filter(Boolean))];
  const words = typed.filter((word) => !typed.some((other) => other !== word && other.includes(word)));
  if (words.length > MAX_WORDS) throw new Refusal(422, `关键词最多 ${MAX_WORDS} 个，请删去几个再搜索`);
  return words;
}

function isWholeValue(type: RecordType, keyword: string): Condition[] {
  return sensitiveFields(type).flatMap((name) => {
    const { value } = readField(fieldOf(type, name), keyword);
    return value ? [sql<SqlBool>`${sql.ref(name)} = ${value}`] : [];
  });
}

/** Each word must be found, unless the whole keyword is a sensitive field's whole value. */
function found(catalog: Catalog, type: RecordType, keyword: string): Condition[] {
  const inIndex = wordsOf(keyword).map((word) => holdsWord(catalog, type, word));
  if (inIndex.length === 0) return [];
  return [anyOf([sql`(${sql.join(inIndex, sql` and `)})`, ...isWholeValue(type, keyword)])];
}

export function searchesOwnTextOnly({ fields }: RecordType): boolean {
  return !Object.values(fields).some((field) => field.type === 'reference' && field.searchable);
}

/** What the search text of every row that a keyword finds must hold. */
export function requiredWords(type: RecordType, keyword: string): string[] {
  const mayMatchElsewhere = !searchesOwnTextOnly(type) || isWholeValue(type, keyword).length > 0;
  return mayMatchElsewhere ? [] : wordsOf(keyword).map(foldForSearch);
}

export function conditionsOf(
  catalog: Catalog,
  type: RecordType,
  { keyword = '', filters = {} }: ListQuery,
): Condition[] {
  return [
    ...found(catalog, type, keyword),
    ...Object.entries(filters).flatMap(([name, filter]) =>
      filter ? matches(catalog, type, name, filter) : [],
    ),
  ];
}
