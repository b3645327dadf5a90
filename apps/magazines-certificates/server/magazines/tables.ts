import type { Sort } from '@qmc/contract';
import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { ContentsEntry, magazine } from '../../contract';

export type IssueRow = RowOf<typeof magazine>;

export type MagazineTables = {
  qualityMagazine: IssueRow;
  magazineEntry: ContentsEntry & { magazineId: string; position: number };
};

/** A year's supplements follow its regular issues. */
export const LATEST_FIRST = [
  { field: 'year', order: 'desc' },
  { field: 'kind', order: 'asc' },
  { field: 'issue', order: 'desc' },
] as const satisfies Sort[];

/** Every row, whatever the actor's scope. */
export function magazineTables({ db }: Pick<Context, 'db'>): Kysely<Tables & MagazineTables> {
  return db.withTables<MagazineTables>();
}
