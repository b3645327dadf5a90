import { foldForSearch, Refusal } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';

const MAX_WORDS = 10;

export function wordsOf(q = ''): string[] {
  const words = [...new Set(foldForSearch(q).split(/\s+/).filter(Boolean))];
  if (words.length > MAX_WORDS) throw new Refusal(422, `关键词最多 ${MAX_WORDS} 个，请删去几个再搜索`);
  return words;
}

/** True where a column of folded text, such as a record's `searchText`, holds each of the words. */
export function holdsWords(
  text: string | Expression<unknown>,
  words: readonly string[],
): Expression<SqlBool> {
  const column = typeof text === 'string' ? sql.ref(text) : text;
  const found = words.map((word) => sql`${column} like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`);
  return sql`(${sql.join([sql`1 = 1`, ...found], sql` and `)})`;
}
