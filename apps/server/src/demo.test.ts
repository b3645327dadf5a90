import { expect, test } from '@jest/globals';
import { Records, useClock, useServer } from '@qmc/testing';
import { fillDemo } from './demo';

const server = useServer();
const setClock = useClock(server);

test.each(['2028-01-01T00:05:00', '2028-02-29T12:00:00', '2028-09-01T12:00:00', '2028-12-31T23:55:00'])(
  'a demo that is filled at %s has work to show, and nothing that is done in the future',
  async (time) => {
    // Or the logs' retention would purge an entry, which marks a store as in use.
    await server.stopWork();
    await setClock(time);
    await fillDemo(server.store);
    const day = time.slice(0, 10);
    const published = (await server.rows('qualityMagazine')).filter(({ status }) => status === 'published');
    const forms = await server.rows('reimbursement');
    const days = [
      published.map(({ issuedOn }) => issuedOn),
      forms.flatMap(({ paidOn }) => paidOn ?? []),
      (await server.rows('duesPayment')).map(({ paidOn }) => paidOn),
      (await server.rows('certificate')).map(({ issuedOn }) => issuedOn),
    ];
    for (const each of days) expect(each.toSorted().at(-1) <= day).toBe(true);
    expect(
      forms.filter(({ number, submittedOn }) => !number.startsWith(`BX${submittedOn.slice(0, 4)}`)),
    ).toEqual([]);

    const { tiles } = (await server.admin.get('/api/user/dashboard')).data;
    expect(
      tiles.filter(({ kind, count }) => ['figure', 'chart', 'ranking'].includes(kind) && count === 0),
    ).toEqual([]);
    const log = await new Records('operationLog', () => server.admin, 'system').data('selectList', {
      size: 50,
    });
    expect(log.content.filter(({ createdBy }) => createdBy).length).toBeGreaterThan(40);
    const outcomes = (await server.rows('dispatchRecipient')).map(({ outcome }) => outcome);
    expect(outcomes).toEqual(expect.arrayContaining(['accepted', 'refused']));
    expect([outcomes.includes('pending'), await server.rows('job')]).toEqual([false, []]);
    for (const channel of ['mail', 'sms'])
      expect(await new Records(channel, () => server.admin, 'outreach').data('status')).toEqual({
        readiness: 'unset',
      });
  },
);
