import type { Courier } from '@qmc/shell/services';
import { sql } from 'kysely';
import { isMailbox } from '../audience/read-emails';
import { isSetUp, notReady, readinessOf, storedAccess } from '../provider';
import { smtpProvider } from './settings';

/** Takes the bell's messages to staff. They are few, so they do not wait their turn among the mailings. */
export const mailCourier: Courier = {
  channel: 'mail',
  maxBytes: 100_000,
  isSetUp: (context) => isSetUp(context, 'mail'),
  async recipientOf({ db }, accountId) {
    const { email } =
      (await db
        .selectFrom('account')
        .select(sql<string | null>`email`.as('email'))
        .where('id', '=', accountId)
        .executeTakeFirst()) ?? {};
    return email && isMailbox(email) ? email : undefined;
  },
  async send(handle, address, { subject, body }) {
    const readiness = await readinessOf(handle, smtpProvider);
    if (readiness !== 'ready') return { outcome: 'blocked', detail: notReady('mail', readiness).message };
    const { smtpGateway } = await import('./smtp-gateway');
    const gateway = smtpGateway(
      await storedAccess(handle, smtpProvider),
      { title: subject, subject, body },
      [],
    );
    const result = await gateway.send({ reference: '', address, name: null, values: new Map() });
    gateway.close();
    return result;
  },
};
