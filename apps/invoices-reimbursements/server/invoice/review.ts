import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import type { InputOf, Page } from '@qmc/contract';
import {
  getRecord,
  getRecords,
  oneWithActions,
  reachedBy,
  rowsFound,
  withActions,
} from '@qmc/records/server';
import { countRows } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import { AUDIT_INVOICES, invoice } from '../../contract';
import type { Invoice, Review, selectQueue } from '../../contract';
import { originalsOf } from '../originals/store';
import { tablesOf } from '../tables';
import { ledgerWarnings } from './ledger-warnings';
import { ownWarnings } from './own-warnings';
import { pastWarnings } from './past-warnings';

export async function reviewsOf(context: Context, invoices: readonly Invoice[]): Promise<Review[]> {
  if (invoices.length === 0) return [];
  const companies = await tablesOf(context)
    .selectFrom('company')
    .select(['id', 'name', 'taxId', 'claimDays'])
    .execute();
  const ids = invoices.map(({ id }) => id);
  const files = await originalsOf(context, ids);
  const ofLedger = await ledgerWarnings(context, invoices);
  const ofPast = await pastWarnings(context, invoices);
  return invoices.map((each) => {
    const originals = files.get(each.id) ?? [];
    const ours = companies.find(({ id }) => id === each.companyId);
    const warnings =
      each.status === 'void'
        ? []
        : [...ownWarnings(each, originals, ours), ...ofLedger(each), ...ofPast(each)];
    return { invoice: each, originals, warnings };
  });
}

export async function reviewOf(context: Context, id: string): Promise<Review> {
  const found = await oneWithActions(context, invoice, await getRecord(context, invoice, id));
  return (await reviewsOf(context, [found]))[0] as Review;
}

function queued(context: Context, keyword?: string, ids?: string[]): ReturnType<typeof rowsFound> {
  const { actor } = context;
  return rowsFound(context, invoice, { keyword, filters: { status: 'pending' } })
    .where(reachedBy(actor, AUDIT_INVOICES, invoice.name))
    .where(sql<SqlBool>`coalesce(${sql.ref('claimantId')}, '') <> ${actor.id}`)
    .where(sql<SqlBool>`coalesce(${sql.ref('createdBy')}, '') <> ${actor.id}`)
    .$if(ids !== undefined, (rows) => rows.where('id', 'in', ids ?? []));
}

export function countQueue(context: Context, keyword?: string, ids?: string[]): Promise<number> {
  return countRows(queued(context, keyword, ids));
}

export async function readQueue(
  context: Context,
  { keyword, ids: only, page = 0, size = DEFAULT_PAGE_SIZE }: InputOf<typeof selectQueue>,
): Promise<Page<Review>> {
  const rows = await queued(context, keyword, only)
    .select('id')
    .orderBy('id')
    .limit(size)
    .offset(page * size)
    .execute();
  const ids = rows.map(({ id }) => String(id));
  const invoices = await getRecords(context, invoice, ids);
  return {
    content: await reviewsOf(context, await withActions(context, invoice, invoices)),
    totalElements: await countQueue(context, keyword, only),
  };
}
