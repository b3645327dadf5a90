import { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { nameOf } from '../../contract';
import type { RecordType } from '../../contract';
import { findStored } from '../storage/stored-records';
import type { Stored } from '../storage/stored-records';

/** The record that a deleted one was merged into, through any later merges. */
async function survivorOf(context: Context, type: RecordType, gone: Stored): Promise<Stored | undefined> {
  const merges = context.db
    .selectFrom('recordHistory')
    .where((row) => row.and({ resource: type.name, action: 'merge' }));
  const dropped = await merges
    .select('auditId')
    .where((row) => row.and({ recordId: gone.id, version: gone.version }))
    .executeTakeFirst();
  if (!dropped) return undefined;
  // A merge has the records to itself, and writes the kept one's entry straight after the dropped one's.
  const kept = await merges
    .select('recordId')
    .where('auditId', '>', dropped.auditId)
    .orderBy('auditId')
    .executeTakeFirst();
  const next = kept && (await findStored(context, type, { id: kept.recordId }));
  return next?.deletedAt ? survivorOf(context, type, next) : next;
}

/** Says where a deleted record went, if it was merged. Restoring it would bring the duplicate back. */
export async function refusalOfMerged(
  context: Context,
  type: RecordType,
  gone: Stored,
  status: 404 | 409,
): Promise<Refusal | undefined> {
  const survivor = await survivorOf(context, type, gone);
  const message =
    survivor && `${nameOf(type, gone)}已被${gone.updatedByName ?? '他人'}合并到${nameOf(type, survivor)}`;
  return message ? new Refusal(status, message, { reason: 'merged', id: survivor.id }) : undefined;
}
