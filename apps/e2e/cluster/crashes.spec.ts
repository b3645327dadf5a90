import { expect, test } from './support/fixtures';
import { ENTERPRISE_API } from './support/site';
import { formOf } from '../support/upload-form';

const ROUNDS = 20;
// More than PostgreSQL's pool has connections.
const WRITERS = 12;

for (const engine of ['SQLite', 'PostgreSQL']) {
  test(`${ROUNDS} times kill -9 under concurrent writes loses none that was acknowledged, on ${engine}`, async ({
    postgres,
    siteOn,
  }) => {
    test.slow();
    const site = siteOn(engine === 'SQLite' ? {} : { QMC_DATABASE_URL: await postgres.newDatabase() });
    const qmc = site.instance();
    const headers = { 'Authentication-Token': await qmc.token() };
    const [steps, files] = [[], []];

    for (let round = 0; round < ROUNDS; round += 1) {
      await qmc.start();
      // Another moment in each round, and always straight after an acknowledgement.
      const killAt = steps.length + files.length + 30 + round;
      let killed;
      const acknowledged = (list, entry) => {
        list.push(entry);
        if (steps.length + files.length >= killAt) killed ??= qmc.server.stop('SIGKILL');
      };
      const write = async (writer) => {
        for (let count = 0; ; count += 1) {
          const name = `示例企业 ${round}-${writer}-${count}`;
          const { id } = await qmc.api(`${ENTERPRISE_API}/add`, { name });
          acknowledged(steps, { id, version: 1, text: name });
          const address = `示例路 ${name}`;
          await qmc.api(`${ENTERPRISE_API}/update`, { id, version: 1, address });
          acknowledged(steps, { id, version: 2, text: address });
          const file = await qmc.api(`${ENTERPRISE_API}/attach`, formOf('说明.txt', name, { id }));
          acknowledged(files, { id: file.id, text: name });
        }
      };
      const onlyByTheKill = (error) => {
        if (!killed || !(error instanceof TypeError)) throw error;
      };
      await Promise.all(Array.from({ length: WRITERS }, (_, writer) => write(writer).catch(onlyByTheKill)));
      await killed;
    }

    await qmc.start();
    const records = new Map(
      (await site.sql('select id, version, name, address from enterprise')).map((row) => [row.id, row]),
    );
    const history = await site.sql(
      "select h.record_id, h.version, h.changes from record_history h join audit_log a on a.id = h.audit_id where h.resource = 'enterprise'",
    );
    const changes = new Map(history.map((row) => [`${row.record_id} ${row.version}`, row.changes]));
    const isKept = ({ id, version, text }) =>
      records.get(id)?.[version === 1 ? 'name' : 'address'] === text &&
      changes.get(`${id} ${version}`)?.includes(text);
    expect(steps.filter((step) => !isKept(step))).toEqual([]);
    // Nor is any other write there by half: each version has its history and audit entry, and nothing else has.
    const versions = [...records.values()].flatMap(({ id, version }) =>
      Array.from({ length: version }, (_, index) => `${id} ${index + 1}`),
    );
    expect([...changes.keys()].sort()).toEqual(versions.sort());
    expect(files.length).toBeGreaterThan(0);
    for (const { id, text } of files)
      expect(await (await fetch(`${qmc.loopback}${ENTERPRISE_API}/file/${id}`, { headers })).text()).toBe(
        text,
      );
    if (engine === 'SQLite')
      expect(await site.sql('pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    console.log(`${engine}: ${steps.length + files.length} acknowledged writes kept`);
  });
}
