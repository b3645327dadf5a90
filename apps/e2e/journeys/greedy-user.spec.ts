import { randomBytes } from 'node:crypto';
import { expect, formOf, test, whileAnswering } from '../support';

const ENTERPRISES = '/api/qualityManage/enterprise';
const CERTIFICATES = '/api/qualityManage/certificate';

test(
  'one user’s uploads, searches and cancelled prints leave a 512 MB server answering',
  { tag: '@servers' },
  async ({ ownDemo }) => {
    const qmc = await ownDemo.start(['--demo'], { NODE_OPTIONS: '--max-old-space-size=512' });
    const [{ id }] = qmc.sql('select id from enterprise');
    const content = Buffer.concat([Buffer.from('%PDF-1.7'), randomBytes(20 * 2 ** 20 - 8)]);
    const encoded = new Response(formOf('大.pdf', content, { id }));
    const [type, body] = [encoded.headers.get('content-type'), await encoded.blob()];
    const send = async (path, init) =>
      fetch(qmc.loopback + path, {
        method: 'POST',
        ...init,
        headers: {
          'Authentication-Token': await qmc.token(),
          'content-type': 'application/json',
          ...init.headers,
        },
      });

    await whileAnswering(qmc, async () => {
      const uploads = Array.from({ length: 40 }, () =>
        send(`${ENTERPRISES}/attach`, { headers: { 'content-type': type }, body }),
      );
      expect((await Promise.all(uploads)).map(({ status }) => status)).toEqual(Array(40).fill(200));

      const status = Array(200).fill('valid');
      for (const search of [{ keyword: '1 '.repeat(50) }, { filters: { status } }])
        expect((await qmc.api(`${CERTIFICATES}/selectList`, search)).totalElements).toBeGreaterThan(0);

      qmc.sql(`delete from audit_log where action = 'print'`);
      const cancel = new AbortController();
      const prints = Array.from({ length: 30 }, () =>
        send(`${CERTIFICATES}/print`, { body: '{"filters":{}}', signal: cancel.signal }).catch(
          () => undefined,
        ),
      );
      await Promise.any(prints);
      cancel.abort();
      // This one waits behind whatever is still drawn.
      expect(
        (await qmc.post(`${CERTIFICATES}/print`, { ids: [qmc.sql('select id from certificate')[0].id] }))
          .status,
      ).toBe(200);
      expect(
        qmc.sql(`select id from audit_log where action = 'print' and outcome <> 'refused'`),
      ).toHaveLength(2);
    });
  },
);
