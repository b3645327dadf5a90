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

async function isIndexed({ db }: Context, { name }: RecordType): Promise<boolean> {
  const done = db.selectFrom('sideIndex').select('name').where('filledTo', 'is', null);
  return (await done.where('name', '=', name).executeTakeFirst()) !== undefined;
}

/** True for at least every row that a keyword finds, and quick to look up if one of its words is rare. */
export async function nearKeyword(
  context: Context,
  type: RecordType,
  keyword = '',
): Promise<RawBuilder<SqlBool>> {
  const words = requiredWords(type, keyword).filter((word) => INDEXABLE.test(word));
  if (words.length > 0 && (await isIndexed(context, type)))
    for (const word of words) {
      const ids = await context.sideIndex.candidates(context.db, type.name, word, RARE_ROWS + 1);
      if (ids.length <= RARE_ROWS) return context.sideIndex.among(ids);
    }
  return sql`1 = 1`;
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
