import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { ChannelName, DispatchState, RecipientOutcome, smsOptOut } from '../../contract';

/** One message, sent to any number of recipients. */
export interface Dispatch {
  id: string;
  channel: ChannelName;
  requestKey: string;
  /** Of the request, to tell a repeat of it from another one under its key. */
  fingerprint: string;
  title: string;
  searchText: string;
  origins: string;
  /** A `StoredContent`, as JSON. */
  content: string;
  state: DispatchState;
  obstacle: string | null;
  unitId: string;
  createdBy: string | null;
  createdAt: string;
}

export interface Recipient {
  dispatchId: string;
  position: number;
  /** The true one. */
  address: string;
  name: string | null;
  /** The type and id of the record that it came from. */
  source: string | null;
  sourceId: string | null;
  /** The variables that differ by recipient, as JSON pairs. */
  ownValues: string;
  billed: number;
  outcome: RecipientOutcome;
  detail: string | null;
  receiptId: string | null;
  /** When it was handed to the provider. */
  at: string | null;
}

/** An SMS send whose receipts are still being fetched, in passes over its recipients. */
export interface ReceiptWatch {
  dispatchId: string;
  dueAt: string;
  passes: number;
  /** Where the present pass goes on. */
  position: number;
  /** How many undelivered messages its sender has been told of. */
  told: number;
  problem: string | null;
}

export type OutreachTables = {
  smsOptOut: RowOf<typeof smsOptOut>;
  dispatch: Dispatch;
  dispatchRecipient: Recipient;
  /** A send whose provider has said to try later, so many times since it last accepted a message. */
  dispatchWait: { dispatchId: string; strikes: number; until: string };
  receiptWatch: ReceiptWatch;
  recipientList: {
    id: string;
    channel: ChannelName;
    fileName: string;
    entries: string;
    createdBy: string | null;
    createdAt: string;
  };
};

/** Every row, whatever the actor's scope. */
export function outreachTables({ db }: Context): Kysely<Tables & OutreachTables> {
  return db.withTables<OutreachTables>();
}
