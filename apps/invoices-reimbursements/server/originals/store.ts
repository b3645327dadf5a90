import { Refusal } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type { Expression, SqlBool } from 'kysely';
import { sql } from 'kysely';
import { identityOf, invoiceKeyOf } from '../../contract';
import type { Original, Reading } from '../../contract';
import { tablesOf } from '../tables';
import type { LineSums } from './lines';
import { readingsOf } from './read-values';

/** Apart from `invoice`, so that the standard routes for attachments can neither serve nor remove an original. */
export const ORIGINAL_RESOURCE = 'invoiceOriginal';

export type StoredOriginal = Original & {
  invoiceId: string | null;
  uploadName: string | null;
  lineSums: LineSums | null;
};

export function identityIn(reading: Reading | null): string | null {
  return reading?.number && invoiceKeyOf(reading)
    ? identityOf({ code: reading.code, number: reading.number })
    : null;
}

export function identitiesOf(originals: readonly Original[]): string[] {
  return [...new Set(readingsOf(originals).flatMap((reading) => identityIn(reading) ?? []))];
}

export async function findOriginals(context: Context, which: Expression<SqlBool>): Promise<StoredOriginal[]> {
  const rows = await tablesOf(context)
    .selectFrom('invoiceOriginal')
    .leftJoin('upload', 'upload.name', 'invoiceOriginal.uploadName')
    .select(['id', 'invoiceId', 'uploadName', 'reading', 'lineSums', 'fileName', 'mediaType', 'sha256'])
    .where(which)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    reading: row.reading === null ? null : (JSON.parse(row.reading) as Reading),
    lineSums: JSON.parse(row.lineSums ?? 'null') as LineSums | null,
  }));
}

export function among(column: string, values: readonly string[]): Expression<SqlBool> {
  return sql`${sql.ref(`invoiceOriginal.${column}`)} in (${sql.join(['', ...values])})`;
}

export function waitingFor({ actor }: Context): Expression<SqlBool> {
  return sql`${sql.ref('invoiceId')} is null and ${among('createdBy', [actor.id ?? ''])}`;
}

/** By the id of their invoice. */
export async function originalsOf(
  context: Context,
  invoiceIds: readonly string[],
): Promise<Map<string | null, StoredOriginal[]>> {
  const found = new Map<string | null, StoredOriginal[]>();
  for (const original of await findOriginals(context, among('invoiceId', invoiceIds)))
    found.set(original.invoiceId, [...(found.get(original.invoiceId) ?? []), original]);
  return found;
}

/** These waiting originals of the actor's, which must all be of one invoice. */
export async function waitingOriginals(context: Context, ids: readonly string[]): Promise<StoredOriginal[]> {
  const found = await findOriginals(context, sql`${waitingFor(context)} and ${among('id', ids)}`);
  if (found.length < new Set(ids).size) throw new Refusal(409, '所选的文件已经录入或已被移除，请刷新后查看');
  if (identitiesOf(found).length > 1) throw new Refusal(422, '所选的文件不是同一张发票');
  return found;
}

export async function bindOriginals(
  context: WriteContext,
  originals: readonly Original[],
  invoiceId: string,
): Promise<void> {
  const ids = originals.map(({ id }) => id);
  await tablesOf(context).updateTable('invoiceOriginal').set({ invoiceId }).where(among('id', ids)).execute();
}
