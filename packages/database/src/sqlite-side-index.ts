import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { keywordTable, PADDING, runsOf } from './side-index';
import type { SideIndex } from './side-index';

const LAST_CHARACTER = '\u{10ffff}';
const RUNS_ASKED = 4;

function tablesOf(table: string): Record<'runs' | 'texts' | 'entries', RawBuilder<unknown>> {
  return {
    runs: sql.id(`${table}KeywordRuns`),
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
  const enter = sql`insert into ${entries} (id) values (new.id);`;
  return {
    [`${table}Entered`]: sql`after insert on ${entries} begin insert into ${texts} (rowid, text)
      select new.entry, search_text || ${PADDING} from ${sql.table(table)} where id = new.id; end`,
    [`${table}Added`]: sql`after insert ${on} begin ${enter} ${tally(sql`(new.deleted_at is null)`)} end`,
    [`${table}Reworded`]: sql`after update of search_text ${on} when new.search_text <> old.search_text
      begin ${enter} end`,
    [`${table}Binned`]: sql`after update of deleted_at ${on}
      begin ${tally(sql`(new.deleted_at is null) - (old.deleted_at is null)`)} end`,
    [`${table}Removed`]: sql`after delete ${on} begin ${tally(sql`-(old.deleted_at is null)`)} end`,
  };
}

/** FTS5 reads all the rows of every run in a query, so only the rarest go in: those whose 200th row comes last. */
function queryOf(texts: RawBuilder<unknown>, runs: readonly string[]): RawBuilder<string> {
  const quoted = JSON.stringify(runs.map((run) => `"${run.replaceAll('"', '""')}"`));
  return sql`(select group_concat(value, ' ') from (select value from json_each(${quoted})
    order by (select rowid from ${texts} where ${texts} match value limit 1 offset 199) desc nulls first
    limit ${RUNS_ASKED}))`;
}

export const sqliteSideIndex: SideIndex = {
  async create(db, table) {
    const { runs, texts, entries } = tablesOf(table);
    const statements = [
      // FTS5 wants numbers, and a vacuum may change a record's rowid.
      sql`create table ${entries} (entry integer primary key, id text not null)`,
      sql`create virtual table ${texts} using fts5(text, content = '', detail = none, columnsize = 0,
        tokenize = 'trigram case_sensitive 1')`,
      // FTS5 finds nothing for under three characters, but its list of runs can be read by prefix.
      sql`create virtual table ${runs} using fts5vocab(${texts}, instance)`,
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
    const { entries } = tablesOf(table);
    await sql`insert into ${entries} (id) select id from ${sql.table(table)} where ${condition}`.execute(db);
  },
  async candidates(db, table, word, limit) {
    const { runs, texts, entries } = tablesOf(table);
    const wanted = runsOf(word);
    const found =
      wanted.length > 0
        ? sql`select rowid as entry from ${texts} where ${texts} match ${queryOf(texts, wanted)}`
        : sql`select doc as entry from ${runs} where term >= ${word} and term <= ${word + LAST_CHARACTER.repeat(2)}`;
    const query = sql<{
      id: string;
    }>`select id from (${found} limit ${limit}) cross join ${entries} using (entry)`;
    return (await query.execute(db)).rows.map(({ id }) => id);
  },
  among: (ids) => sql`id in (select value from json_each(${JSON.stringify(ids)}))`,
};
