import { DEFAULT_PAGE_SIZE, MAX_LOG_ROWS } from '@qmc/contract';
import type { ListQuery, Page } from '@qmc/contract';
import type { RecordType } from '@qmc/records/contract';
import { conditionsOf, inScope, recordTypes } from '@qmc/records/server';
import { countRows, Refusal, scrub } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Expression, SelectQueryBuilder } from 'kysely';

/** Named as a record's columns, so that the record kit's scopes and filters apply to a log too. */
export interface LogRow {
  id: string;
  createdAt: string;
  /** The account that the entry is about. */
  createdBy: string | null;
  unitId: string | null;
  searchText: string;
}

export interface Log<Row extends LogRow> {
  /** Names the permissions and the filters. */
  type: RecordType;
  /** Every entry, with a column for each of the type's fields. */
  entries(context: Context): Expression<Row>;
}

export type LogQuery = SelectQueryBuilder<Record<string, LogRow & Record<string, unknown>>, string, object>;

function asStored({ keyword = '', filters }: ListQuery): ListQuery {
  const requestId = keyword.trim();
  // A request id has an index. Digits alone may as well be something else, and are looked for everywhere.
  if (/^\d{12}$/.test(requestId)) return { keyword, filters };
  if (/^[\da-f]{12}$/i.test(requestId) && !filters?.requestId) return { filters: { ...filters, requestId } };
  // A whole mobile finds the entries that hold it masked.
  return { keyword: scrub(keyword), filters };
}

/** The entries that a search finds within the reader's scope. One without an account has no unit either. */
export function entriesFound(context: Context, log: Log<LogRow>, search: ListQuery = {}): LogQuery {
  const { db, actor, catalog } = context;
  const entries = db.selectFrom(sql`${log.entries(context)}`.as(log.type.name)) as unknown as LogQuery;
  const { recordId, ...others } = search.filters ?? {};
  const traced = typeof recordId === 'string' && recordId !== '' ? recordId : undefined;
  const found = entries
    .where(inScope(actor, log.type, 'view'))
    .where((row) =>
      row.and(conditionsOf(catalog, log.type, asStored(traced ? { ...search, filters: others } : search))),
    );
  if (!traced) return found;
  // An import is one entry for many records, and only their history names it.
  const steps = db
    .selectFrom('recordHistory')
    .select('auditId')
    .where(
      'resource',
      'in',
      recordTypes(catalog).map(({ name }) => name),
    )
    .where('recordId', '=', traced);
  return found.where((row) => row('recordId', '=', traced).or('id', 'in', steps));
}

export function inTimeOrder(entries: LogQuery, { sort }: ListQuery): LogQuery {
  const order = sort?.[0]?.order ?? 'desc';
  return entries.orderBy('createdAt', order).orderBy('id', order);
}

export async function fetchEntries<Row extends LogRow>(_log: Log<Row>, entries: LogQuery): Promise<Row[]> {
  return (await entries.selectAll().execute()) as unknown as Row[];
}

/** Counting stops just beyond `MAX_LOG_ROWS`: nobody pages further, and all of a large log would take long. */
function countEntries({ db }: Context, entries: LogQuery): Promise<number> {
  const some = entries.select(sql`1`.as('one')).limit(MAX_LOG_ROWS + 1);
  return countRows(db.selectFrom(some.as('found')));
}

export async function listEntries<Row extends LogRow>(
  context: Context,
  log: Log<Row>,
  query: ListQuery,
): Promise<Page<Row>> {
  const { page = 0, size = DEFAULT_PAGE_SIZE } = query;
  const found = entriesFound(context, log, query);
  const content = await fetchEntries(
    log,
    inTimeOrder(found, query)
      .limit(size)
      .offset(page * size),
  );
  const isLast = content.length < size && (content.length > 0 || page === 0);
  return {
    content,
    totalElements: isLast ? page * size + content.length : await countEntries(context, found),
  };
}

export async function getEntry<Row extends LogRow>(
  context: Context,
  log: Log<Row>,
  id: string,
): Promise<Row> {
  const [entry] = await fetchEntries(log, entriesFound(context, log).where('id', '=', id));
  if (!entry) throw new Refusal(404, `这条${log.type.label}不存在，或已过保留期限`);
  return entry;
}
