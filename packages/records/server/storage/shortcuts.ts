// What a large table's side index spares a list. Neither shortcut changes an answer.
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import type { RecordType } from '../../contract';
import { requiredWords } from './conditions';
import type { Search } from './list-query';
import { readsAll } from './scope';

/** Past this, looking rows up one by one gains little over a scan. */
const RARE_ROWS = 5000;
// The engines' query languages do not agree on the rest, such as control characters.
const INDEXABLE = /^[\p{L}\p{N}\p{P}\p{S}]+$/u;

async function isIndexed({ db }: Context, name: string): Promise<boolean> {
  const done = db.selectFrom('sideIndex').select('name').where('filledTo', 'is', null);
  return (await done.where('name', '=', name).executeTakeFirst()) !== undefined;
}

/** The ids of at least every row that holds all these words, if the table has its index and one word is in few rows. */
export async function rareCandidates(
  context: Context,
  table: string,
  words: readonly string[],
  most = RARE_ROWS,
): Promise<string[] | undefined> {
  const indexable = words.filter((word) => INDEXABLE.test(word));
  if (indexable.length === 0 || !(await isIndexed(context, table))) return undefined;
  for (const word of indexable) {
    const ids = await context.sideIndex.candidates(context.db, table, word, most + 1);
    if (ids.length <= most) return ids;
  }
  return undefined;
}

/** True for at least every row that a keyword finds, and quick to look up if one of its words is rare. */
export async function nearKeyword(
  context: Context,
  type: RecordType,
  keyword = '',
): Promise<RawBuilder<SqlBool>> {
  const ids = await rareCandidates(context, type.name, requiredWords(type, keyword));
  return ids ? context.sideIndex.among(ids) : sql`1 = 1`;
}

/** The count of a search for every live row, where the table keeps one. */
export async function talliedCount(
  { db, actor }: Context,
  type: RecordType,
  { bin, keyword, filters = {} }: Search,
): Promise<number | null> {
  if (bin || keyword || Object.values(filters).some(Boolean) || !readsAll(actor, type)) return null;
  const tally = db.selectFrom('rowTally').select(sql<number | null>`sum(live)`.as('live'));
  return (await tally.where('name', '=', type.name).executeTakeFirstOrThrow()).live;
}
