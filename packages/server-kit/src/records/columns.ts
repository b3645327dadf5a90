import type { FieldValue } from '@qmc/contract';
import type { Kysely } from 'kysely';
import type { Actor } from '../access/actor';
import type { Db } from '../database/database';
import type { RecordColumns } from '../database/tables';
import { newId } from '../ids';
import { timestamp } from '../time';

export type Row = Record<string, FieldValue>;
export type RecordTables = Record<string, Row>;

/** The kit meets record tables by name. Table and column names come from contracts, never from requests. */
export function recordTables(db: Db): Kysely<RecordTables> {
  return db as unknown as Kysely<RecordTables>;
}

export function newRecordColumns(actor: Actor): RecordColumns {
  const now = timestamp();
  return {
    id: newId(),
    version: 1,
    unitId: actor.unitId,
    createdBy: actor.id,
    createdAt: now,
    updatedBy: actor.id,
    updatedAt: now,
    deletedAt: null,
    searchText: '',
  };
}
