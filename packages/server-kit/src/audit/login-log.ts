import type { LoginEvent } from '@qmc/contract';
import type { WriteContext } from '../core/context';
import type { LoginOutcome } from '../schema/log-tables';
import { entryColumns, MAX_LOGIN_LENGTH, userAgentOf } from './entry-columns';
import { scrubLine } from './scrub';

export interface LoginEntry {
  event: LoginEvent;
  login: string;
  accountId?: string;
  userAgent?: string;
}

function outcomeOf(event: LoginEvent): LoginOutcome {
  if (event.startsWith('signed-in')) return 'succeeded';
  return event === 'signed-out' || event === 'forced-out' ? 'ended' : 'failed';
}

export async function logLogin(context: WriteContext, entry: LoginEntry): Promise<void> {
  const { event, accountId } = entry;
  const login = scrubLine(entry.login, MAX_LOGIN_LENGTH);
  await context.db
    .insertInto('loginLog')
    .values({
      ...(await entryColumns(context, accountId, [login])),
      login,
      accountId,
      event,
      outcome: outcomeOf(event),
      userAgent: userAgentOf(entry.userAgent),
    })
    .execute();
}
