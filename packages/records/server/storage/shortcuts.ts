// What a large table's side index spares a list. No shortcut changes an answer.
import type { Hits } from '@qmc/database';
import { countRows, foldForSearch } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RecordType } from '../../contract';
import { searchableReferences, wholeValues, wordsOf } from './keywords';
import { rowsFound } from './list-query';
import type { Search } from './list-query';
import { readsAll } from './scope';
import type { Query } from './stored-records';

/** Past this, looking rows up one by one gains little over a scan. */
const RARE_ROWS = 5000;
// The engines' query languages do not agree on the rest, such as control characters.
const INDEXABLE = /^[\p{L}\p{N}\p{P}\p{S}]+$/u;

async function indexedTables({ db }: Context): Promise<string[]> {
  const done = await db.selectFrom('sideIndex').select('name').where('filledTo', 'is', null).execute();
  return done.map(({ name }) => name);
}

/** The ids of at least every live row that holds all these words, if the table has its index and one word is in few rows. */
export async function rareCandidates(
  context: Context,
  table: string,
  words: readonly string[],
  most: number,
): Promise<string[] | undefined> {
  if (!(await indexedTables(context)).includes(table)) return undefined;
  for (const word of words.filter((each) => INDEXABLE.test(each))) {
    const { ids } = await context.sideIndex.find(context.db, table, word, most);
    if (ids) return ids;
  }
  return undefined;
}

/** Asks the side indexes about each word once, however many lists are searched for it. */
export class Lookups {
  private tables?: Promise<string[]>;
  private readonly known = new Map<string, Promise<Hits>>();

  constructor(private readonly context: Context) {}

  private find(table: string, word: string): Promise<Hits> {
    const { sideIndex, db } = this.context;
    const hits =
      this.known.get(`${table} ${word}`) ?? sideIndex.find(db, table, foldForSearch(word), RARE_ROWS);
    this.known.set(`${table} ${word}`, hits);
    return hits;
  }

  /** By table and word. */
  async of(type: RecordType, words: readonly string[]): Promise<Map<string, Hits>> {
    const hits = new Map<string, Hits>();
    const indexed = words.length > 0 ? await (this.tables ??= indexedTables(this.context)) : [];
    const searched = [type.name, ...searchableReferences(type).map(([, { to }]) => to)];
    for (const table of indexed.filter((name) => searched.includes(name)))
      for (const word of words.filter((each) => INDEXABLE.test(foldForSearch(each))))
        hits.set(`${table} ${word}`, await this.find(table, word));
    return hits;
  }
}

async function liveRows({ db }: Context, { name }: RecordType): Promise<number | null> {
  const tally = db.selectFrom('rowTally').select(sql<number | null>`sum(live)`.as('live'));
  return (await tally.where('name', '=', name).executeTakeFirstOrThrow()).live;
}

interface Found {
  rows: Query;
  count: () => Promise<number>;
}

/** `rowsFound` and their number, by the quickest way that the side indexes offer. */
export async function searchRows(
  context: Context,
  type: RecordType,
  search: Search,
  lookups = new Lookups(context),
): Promise<Found> {
  const { bin, keyword = '', filters = {} } = search;
  const words = wordsOf(keyword);
  // An index holds only live rows, which are also all that a live row may refer to.
  const hits = await lookups.of(type, bin ? [] : words);
  const rows = rowsFound(context, type, search, (table, word) => {
    const found = hits.get(`${table} ${word}`);
    return found && (found.ids ? context.sideIndex.among(found.ids) : 'many');
  });
  const quickCount = (): Promise<number | null | undefined> | undefined => {
    if (bin || Object.values(filters).some(Boolean) || !readsAll(context.actor, type)) return undefined;
    if (words.length === 0) return liveRows(context, type);
    const isOwnText = searchableReferences(type).length + wholeValues(type, keyword).length === 0;
    return isOwnText && words.length === 1 ? hits.get(`${type.name} ${words.join()}`)?.count?.() : undefined;
  };
  return { rows, count: async () => (await quickCount()) ?? countRows(rows) };
}
