import { formatFen, parseFen } from '@qmc/contract';
import type { FieldValue } from '@qmc/contract';
import { newId, timestamp } from '@qmc/server-kit';
import type { Actor, Db, RecordColumns } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { RecordType, Values } from '../../contract';

export type Row = Record<string, FieldValue>;
export type RecordTables = Record<string, Row>;

/** A record type's row, for queries of a domain's own. Money columns hold fen. */
export type RowOf<T extends RecordType> = RecordColumns & {
  [Name in keyof Values<T>]: T['fields'][Name] extends { type: 'money' }
    ? number | Extract<Values<T>[Name], null>
    : Values<T>[Name];
};

/** The engine knows record tables only by name. Table and column names come from contracts, never from requests. */
export function recordTables(db: Db): Kysely<RecordTables> {
  return db as unknown as Kysely<RecordTables>;
}

export function newRecordColumns(actor: Actor, now = timestamp()): RecordColumns {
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

export function blankRow(type: RecordType): Row {
  return Object.fromEntries(Object.keys(type.fields).map((name) => [name, null]));
}

function convertMoney(type: RecordType, row: Row, convert: (value: string | number) => FieldValue): Row {
  let converted = row;
  for (const name in type.fields) {
    const value = row[name] ?? null;
    if (value !== null && type.fields[name]?.type === 'money')
      converted = { ...converted, [name]: convert(value) };
  }
  return converted;
}

/** Money is yuan everywhere but in its column, which holds fen. */
export function toColumns(type: RecordType, values: Row): Row {
  return convertMoney(type, values, (yuan) => parseFen(String(yuan)) ?? null);
}

export function fromColumns(type: RecordType, row: Row): Row {
  return convertMoney(type, row, (fen) => formatFen(Number(fen)));
}
