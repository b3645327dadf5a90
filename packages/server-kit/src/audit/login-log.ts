import type { WriteContext } from '../context';
import type { LoginEvent } from '../database/tables';
import { newId } from '../ids';
import { timestamp } from '../time';

export interface LoginEntry {
  event: LoginEvent;
  login: string;
  accountId?: string;
  userAgent?: string;
}

export async function logLogin({ db, origin }: WriteContext, entry: LoginEntry): Promise<void> {
  await db
    .insertInto('loginLog')
    .values({
      ...entry,
      userAgent: entry.userAgent?.slice(0, 300),
      id: newId(),
      at: timestamp(),
      address: origin.address,
    })
    .execute();
}
