import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import type { Db } from './database';
import { keywordTable, PADDING } from './side-index';
import type { SideIndex } from './side-index';

const LAST_CHARACTER = '\u{10ffff}';
// A query costs more for each row with each run that it names.
const MOST_RUNS = 200;
const LONGEST_PHRASE = 8;

function tablesOf(table: string): Record<'runs' | 'places' | 'texts' | 'entries', RawBuilder<unknown>> {
  return {
    runs: sql.id(`${table}KeywordRuns`),
    places: sql.id(`${table}KeywordPlaces`),
    texts: keywordTable(table),
    entries: sql.id(`${table}KeywordEntries`),
  };
}

/** By name: when each fires, and what it does. */
function triggersOf(table: string): Record<string, RawBuilder<unknown>> {
  const { texts, entries } = tablesOf(table);
  const on = sql`on ${sql.table(table)}`;
  const tally = (change: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`update row_tally set live = live + ${change} where name = ${sql.lit(table)};`;
  const enter = sql`insert into ${entries} (id) select new.id where new.deleted_at is null;`;
  const leave = sql`delete from ${entries} where id = old.id;`;
  return {
    [`${table}Entered`]: sql`after insert on ${entries} begin insert into ${texts} (rowid, text)
      select new.entry, search_text || ${PADDING} from ${sql.table(table)} where id = new.id; end`,
    [`${table}Left`]: sql`after delete on ${entries} begin delete from ${texts} where rowid = old.entry; end`,
    [`${table}Added`]: sql`after insert ${on} begin ${enter} ${tally(sql`(new.deleted_at is null)`)} end`,
    [`${table}Reworded`]: sql`after update of search_text, deleted_at ${on}
      when new.search_text <> old.search_text or new.deleted_at is not old.deleted_at
      begin ${leave} ${enter} end`,
    [`${table}Binned`]: sql`after update of deleted_at ${on}
      begin ${tally(sql`(new.deleted_at is null) - (old.deleted_at is null)`)} end`,
    [`${table}Removed`]: sql`after delete ${on} begin ${leave} ${tally(sql`-(old.deleted_at is null)`)} end`,
  };
}

function matching(
  texts: RawBuilder<unknown>,
  phrases: readonly string[],
  operator: 'AND' | 'OR',
): RawBuilder<unknown> {
  const query = phrases.map((phrase) => `"${phrase.replaceAll('"', '""')}"`).join(` ${operator} `);
  return sql`from ${texts} where ${texts} match ${query}`;
}

/** Runs that cover a long word end to end. They are a third of its runs, and nearly as telling. */
function piecesOf(word: string): string[] {
  const characters = Array.from(word);
  const count = Math.ceil(characters.length / 3);
  const starts = Array.from({ length: count }, (_each, at) => Math.min(at * 3, characters.length - 3));
  return starts.map((start) => characters.slice(start, start + 3).join('')).reverse();
}

/** FTS5 finds nothing for under three characters, but its lists of runs can be read by prefix. */
function prefixOf(word: string): RawBuilder<unknown> | false {
  return Array.from(word).length < 3 && sql`term >= ${word} and term <= ${word + LAST_CHARACTER.repeat(2)}`;
}

async function countHolding(db: Db, table: string, word: string): Promise<number | undefined> {
  const { runs, texts } = tablesOf(table);
  const prefix = prefixOf(word);
  const starting =
    prefix &&
    (
      await sql<{ term: string }>`
    select term from ${runs} where ${prefix} limit ${sql.lit(MOST_RUNS + 1)}`.execute(db)
    ).rows;
  if (starting && starting.length > MOST_RUNS) return undefined;
  if (starting && starting.length === 0) return 0;
  const holding = matching(texts, starting ? starting.map(({ term }) => term) : [word], 'OR');
  return (await sql<{ total: number }>`select count(*) as total ${holding}`.execute(db)).rows[0]?.total;
}

async function idsIfFew(
  db: Db,
  table: string,
  found: RawBuilder<unknown>,
  most: number,
): Promise<string[] | undefined> {
  const { rows } = await sql<{ ids: string }>`
    with found as materialized (select ${found} limit ${sql.lit(most + 1)})
    select (select json_group_array(id) from ${tablesOf(table).entries} where entry in found) as ids
    where (select count(*) from found) <= ${most}`.execute(db);
  return rows[0] && (JSON.parse(rows[0].ids) as string[]);
}

/** It holds the present text of each live row and no other, so it can count. */
export const sqliteSideIndex: SideIndex = {
  async create(db, table) {
    const { runs, places, texts, entries } = tablesOf(table);
    const statements = [
      // FTS5 wants numbers, and a vacuum may change a record's rowid.
      sql`create table ${entries} (entry integer primary key, id text not null unique)`,
      sql`create virtual table ${texts} using fts5(text, content = '', contentless_delete = 1,
        tokenize = 'trigram case_sensitive 1')`,
      sql`create virtual table ${runs} using fts5vocab(${texts}, row)`,
      sql`create virtual table ${places} using fts5vocab(${texts}, instance)`,
      ...Object.entries(triggersOf(table)).map(([name, rest]) => sql`create trigger ${sql.id(name)} ${rest}`),
    ];
    for (const statement of statements) await statement.execute(db);
  },
  async drop(db, table) {
    for (const name of Object.keys(triggersOf(table)))
      await sql`drop trigger if exists ${sql.id(name)}`.execute(db);
    for (const each of Object.values(tablesOf(table))) await sql`drop table if exists ${each}`.execute(db);
  },
  async add(db, table, condition) {
    // A trigger has entered the rows that were written meanwhile.
    await sql`insert or ignore into ${tablesOf(table).entries} (id)
      select id from ${sql.table(table)} where deleted_at is null and ${condition}`.execute(db);
  },
  async find(db, table, word, most) {
    const { places, texts } = tablesOf(table);
    const count = (): Promise<number | undefined> => countHolding(db, table, word);
    if (Array.from(word).length > LONGEST_PHRASE) {
      const ids = await idsIfFew(
        db,
        table,
        sql`rowid as entry ${matching(texts, piecesOf(word), 'AND')}`,
        most,
      );
      if (ids) return { ids, count };
    }
    const prefix = prefixOf(word);
    const found = prefix
      ? sql`doc as entry from ${places} where ${prefix}`
      : sql`rowid as entry ${matching(texts, [word], 'AND')}`;
    const ids = await idsIfFew(db, table, found, most);
    return { ids, count: ids ? () => Promise.resolve(ids.length) : count };
  },
  among: (ids) => sql`id in (select value from json_each(${JSON.stringify(ids)}))`,
};
