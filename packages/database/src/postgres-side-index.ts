import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { keywordTable, PADDING } from './side-index';
import type { SideIndex } from './side-index';

const TRANSITIONS = {
  insert: 'new table as new_rows',
  update: 'old table as old_rows new table as new_rows',
  delete: 'old table as old_rows',
};

function triggerFunction(table: string): RawBuilder<unknown> {
  return sql.id(`${table}Written`);
}

// Not pg_trgm, which needs an extension, and whose idea of a letter depends on the database's locale.
function addFrom(table: string, rows: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`insert into ${keywordTable(table)} (id, runs)
    select id, array_to_tsvector(array(
      select substr(search_text || ${PADDING}, place, 3) from generate_series(1, length(search_text)) place
    )) from ${rows}`;
}

// The tally is a sum of rows. A writer folds in those that nobody holds, so that writers never wait for each other.
function bodyOf(table: string): RawBuilder<unknown> {
  const name = sql.lit(table);
  const reworded = sql`(select id, search_text from new_rows except select id, search_text from old_rows) reworded`;
  return sql`declare change integer := 0;
    begin
      if tg_op <> 'DELETE' then change := (select count(*) from new_rows where deleted_at is null); end if;
      if tg_op <> 'INSERT' then change := change - (select count(*) from old_rows where deleted_at is null); end if;
      if change <> 0 then
        with folded as (
          delete from row_tally
          where ctid = any (array(select ctid from row_tally where name = ${name} for update skip locked))
          returning live
        ) insert into row_tally (name, live) select ${name}, coalesce(sum(live), 0) + change from folded;
      end if;
      if tg_op = 'INSERT' then ${addFrom(table, sql`new_rows`)}; end if;
      if tg_op = 'UPDATE' then ${addFrom(table, reworded)}; end if;
      return null;
    end`;
}

function quoted(run: string): string {
  return `'${run.replace(/['\\]/g, '$&$&')}'`;
}

/** None for a word of under three characters. */
function runsOf(word: string): string[] {
  const characters = Array.from(word);
  return [...new Set(characters.slice(2).map((_, at) => characters.slice(at, at + 3).join('')))];
}

/** Texts are only ever added, so it may name a row that no longer holds a word, and cannot count. */
export const postgresSideIndex: SideIndex = {
  async create(db, table) {
    const written = triggerFunction(table);
    await sql`create table ${keywordTable(table)} (id text not null, runs tsvector not null)`.execute(db);
    // Every search reads the whole list of pending entries, so it is kept short.
    await sql`create index on ${keywordTable(table)} using gin (runs) with (gin_pending_list_limit = 512)`.execute(
      db,
    );
    await sql`create function ${written}() returns trigger language plpgsql as $$ ${bodyOf(table)} $$`.execute(
      db,
    );
    for (const [event, transition] of Object.entries(TRANSITIONS))
      await sql`create trigger ${sql.id(`side_index_${event}`)} after ${sql.raw(event)} on ${sql.table(table)}
        referencing ${sql.raw(transition)} for each statement execute function ${written}()`.execute(db);
  },
  async drop(db, table) {
    await sql`drop function if exists ${triggerFunction(table)} cascade`.execute(db);
    await sql`drop table if exists ${keywordTable(table)}`.execute(db);
  },
  async add(db, table, condition) {
    await addFrom(table, sql`${sql.table(table)} where ${condition}`).execute(db);
  },
  async find(db, table, word, most) {
    const query = runsOf(word).map(quoted).join(' & ') || `${quoted(word)}:*`;
    const found = sql`select id from ${keywordTable(table)} where runs @@ ${query}::tsquery limit ${sql.lit(most + 1)}`;
    const { rows } = await sql<{ ids: string[] | null }>`
      select json_agg(id) as ids from (${found}) found having count(*) <= ${most}`.execute(db);
    return rows[0] ? { ids: rows[0].ids ?? [] } : {};
  },
  among: (ids) => sql`id = any (${ids}::text[])`,
};
