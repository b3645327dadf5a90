import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from '../support/fixtures';

const ENTRIES = 1_000_000;
const RUNS = 3;

// One entry every half minute, by the demo's accounts in turn.
const NUMBERS = `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${ENTRIES}),
  people as materialized (select row_number() over () - 1 as k, id, login, name, unit_id from account limit 10)`;
const COMMON = `printf('0%035d', i), strftime('%Y-%m-%dT%H:%M:%fZ', 'now', ((i - ${ENTRIES}) * 30) || ' seconds'),
  people.id, login, name, unit_id, '192.0.2.' || (i % 200), printf('a%011x', i)`;
const FROM = 'from n cross join people on k = i % 10';

test('lists of a million log entries', async ({ qmc }) => {
  test.setTimeout(300_000);
  await qmc.stop();
  const db = new Sqlite(join(qmc.dataDir, 'qmc.sqlite'));
  db.exec('pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -1000000');
  db.exec(`${NUMBERS} insert into audit_log
    (id, at, actor_id, actor_login, account_name, unit_id, address, request_id,
     action, resource, record_id, summary, outcome, search_text)
    select ${COMMON}, 'update', iif(i % 1000, 'enterprise', 'agency'), printf('1%035d', i % 50000),
      '修改企业“示例第' || i || '号有限公司”', iif(i % 97, 'done', 'refused'),
      '修改企业“示例第' || i || '号有限公司” ' || login || ' ' || name || ' 192.0.2.1 ' || printf('a%011x', i) ${FROM}`);
  db.exec(`${NUMBERS} insert into error_log
    (id, at, account_id, login, account_name, unit_id, address, request_id, cause_id, source, message, place, search_text)
    select ${COMMON}, printf('%016x', i % 300), 'request', 'Error: example ' || i, 'POST /api/example',
      'error: example ' || i || ' post /api/example ' || printf('a%011x', i) ${FROM}`);
  db.close();
  await qmc.start(['--demo']);
  const [{ id: createdBy }] = qmc.sql(`select id from account where login = 'clerk'`);
  const day = new Date(Date.now() - 100 * 86_400_000).toISOString().slice(0, 10);
  const operations = '/api/systemManage/operationLog';
  const causes = '/api/systemManage/exceptionLog/selectCauses';

  async function measure(name: string, path: string, body: object) {
    const times = [];
    for (let run = 0; run < RUNS; run += 1) {
      const start = performance.now();
      const data = await qmc.api(path, body);
      times.push(performance.now() - start);
      expect((data.content ?? data).length, name).toBeGreaterThan(0);
    }
    console.log(`${name}: ${Math.round(times.sort((a, b) => a - b)[Math.floor(RUNS / 2)])} ms`);
  }
  for (const [name, body] of Object.entries({
    'first page': {},
    'page 5,000': { page: 4999 },
    'one day': { filters: { createdAt: { from: day, to: day } } },
    'one user': { filters: { createdBy } },
    'one request': { filters: { requestId: 'a00000000010' } },
    "one user's refusals": { filters: { createdBy, outcome: 'refused' } },
    'a rare kind, done': { filters: { resource: 'agency', outcome: 'done' } },
    'a common keyword': { keyword: '示例' },
    'a rare keyword': { keyword: '第1234号' },
  }))
    await measure(name, `${operations}/selectList`, body);
  await measure('the picker of users', `${operations}/selectOptions`, { field: 'createdBy' });
  await measure('exceptions by cause', causes, {});
  await measure('an exception by its request id', causes, { keyword: 'a00000000010' });
  await measure("today's exceptions", causes, {
    filters: { createdAt: { from: new Date().toISOString().slice(0, 10) } },
  });

  const start = performance.now();
  const file = await qmc.post(`${operations}/export`, { filters: { address: '192.0.2.7' } });
  expect([file.status, (await file.arrayBuffer()).byteLength > 0]).toEqual([200, true]);
  console.log(`an export of 5,000: ${Math.round(performance.now() - start)} ms`);

  qmc.sql(`update role set scope = 'unit-and-below' where id = 'read-only-auditor'`);
  qmc.sql(
    `update account set role_ids = 'read-only-auditor', unit_id = (select unit_id from account where id = ?) where login = 'admin'`,
    createdBy,
  );
  await measure('first page, within a unit and below', `${operations}/selectList`, {});
});
