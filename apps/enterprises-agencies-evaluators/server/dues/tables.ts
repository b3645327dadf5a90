import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { dues, duesPayment, duesRate, member } from '../../contract';

/** Every write of members, bills and payments takes it, so a balance that was read stays true. */
export const DUES_LOCK = 'dues';

export type BillRow = RowOf<typeof dues>;

/** Money received, as a bank's statement has it. */
export interface StoredLine {
  id: string;
  receivedOn: string;
  payer: string | null;
  amount: number;
  memo: string | null;
  serial: string | null;
  /** The day on which as much went back to its payer. */
  returnedOn: string | null;
  ignoredAt: string | null;
  unitId: string;
  createdBy: string | null;
}

type DuesTables = {
  member: RowOf<typeof member>;
  /** A time away, between leaving and being admitted again. */
  membershipGap: { id: string; memberId: string; leftOn: string; backOn: string };
  dues: BillRow;
  duesPayment: RowOf<typeof duesPayment>;
  duesRate: RowOf<typeof duesRate>;
  /** A bill that a send named, and in which of its letters. */
  duesNotice: {
    duesId: string;
    sendId: string;
    letter: number;
    kind: string;
    channel: string;
    createdAt: string;
  };
  bankLine: StoredLine;
};

export function duesTables({ db }: Pick<Context, 'db'>): Kysely<Tables & DuesTables> {
  return db.withTables<DuesTables>();
}
