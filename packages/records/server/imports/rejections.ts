import { setImmediate as nextTurn } from 'node:timers/promises';
import { insertMany } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type { Rejection, RejectionReason } from '../../contract';
import { ROWS_LISTED } from './import-warnings';

const PAGE_ROWS = 2000;
const REASONS_LISTED = 200;
/** Up to this many rows with one cause are still listed one by one. */
const FEW = 5;

export function saveRejections(
  { db }: WriteContext,
  importId: string,
  all: readonly Rejection[],
): Promise<void> {
  return insertMany(
    db,
    'importRejection',
    all.map((rejection) => ({ importId, ...rejection })),
  );
}

export function rejectionsOf({ db }: Context, id: string, limit: number, after = 0): Promise<Rejection[]> {
  return db
    .selectFrom('importRejection')
    .select(['row', 'title', 'column', 'message'])
    .where('importId', '=', id)
    .where('row', '>', after)
    .orderBy('row')
    .limit(limit)
    .execute();
}

/** The rejected rows, with many that have one cause as a single line. Those come first. */
export async function reasonsOf(context: Context, id: string): Promise<RejectionReason[]> {
  const causes = new Map<string, { count: number; first: Rejection[] }>();
  for (let page = await rejectionsOf(context, id, PAGE_ROWS); page.length > 0;) {
    for (const rejection of page) {
      const key = `${String(rejection.column)} ${rejection.message.replace(/“[^”]*”|\d+/g, '')}`;
      const cause = causes.get(key) ?? { count: 0, first: [] };
      if (cause.count++ < ROWS_LISTED) cause.first.push(rejection);
      causes.set(key, cause);
    }
    await nextTurn();
    page = await rejectionsOf(context, id, PAGE_ROWS, page.at(-1)?.row);
  }
  return [...causes.values()]
    .flatMap(({ count, first }) =>
      count > FEW
        ? first.slice(0, 1).map((each) => ({ ...each, count, rows: first.map(({ row }) => row) }))
        : first.map((each) => ({ ...each, count: 1, rows: [each.row] })),
    )
    .sort((one, other) => other.count - one.count || one.row - other.row)
    .slice(0, REASONS_LISTED);
}
