import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { certificate, ReminderChannel, ReminderKind, scheme } from '../../contract';

/** Its id is the messenger's, which knows how it went. */
export interface Send {
  id: string;
  kind: ReminderKind;
  channel: ReminderChannel;
  unitId: string;
  createdBy: string | null;
  createdAt: string;
}

type ReminderTables = {
  scheme: RowOf<typeof scheme>;
  certificate: RowOf<typeof certificate>;
  reminderSend: Send;
  /** A certificate that a send named, and in which of its letters. */
  reminder: { sendId: string; certificateId: string; letter: number; dueOn: string };
};

export function reminderTables({ db }: Context): Kysely<Tables & ReminderTables> {
  return db.withTables<ReminderTables>();
}
